import { stringify } from 'csv-stringify/sync';
import { packed, padded, terminalWidth, widestOf, wrapped } from './text-width.ts';

export type Cell = string | number | boolean | null | undefined;

/** In a table, `kept` is the last to leave its row's line, and `below` is never on it. */
type Placing = 'kept' | 'below';
export type Column<Row> = readonly [heading: string, cell: (row: Row) => Cell, placing?: Placing];

interface FilledColumn {
  readonly heading: string;
  readonly cells: readonly string[];
  readonly width: number;
  readonly placing?: Placing;
}

export const GAP = '  ';
const LINK = /^https?:\/\/\S+$/;

/** Text that cannot move the cursor, recolour or reorder a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, ' ');
}

/** The width of a line of columns that have these widths. */
export function lineWidth(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + GAP.length + width, -GAP.length);
}

export function alignedLine(cells: readonly string[], widths: readonly number[]): string {
  return cells
    .map((cell, index) => padded(cell, widths[index] ?? 0))
    .join(GAP)
    .trimEnd();
}

function holdsLinks({ cells }: FilledColumn): boolean {
  return cells.some((cell) => LINK.test(cell));
}

/** Links give way first, then the widest, and last the kept ones from the right. The first stays. */
function columnsThatFit(columns: readonly FilledColumn[], width: number): FilledColumn[] {
  let staying = columns.filter(({ placing }) => placing !== 'below');
  const movable = staying.slice(1);
  const ordinary = movable
    .filter(({ placing }) => placing !== 'kept')
    .sort((a, b) => Number(holdsLinks(b)) - Number(holdsLinks(a)) || b.width - a.width);
  const kept = movable.filter(({ placing }) => placing === 'kept');
  for (const going of [...ordinary, ...kept.toReversed()]) {
    if (lineWidth(staying.map((column) => column.width)) > width) {
      staying = staying.filter((column) => column !== going);
    }
  }
  return staying;
}

/** Each line of a cell goes after its heading, but a link needs none. */
function linesBelow(columns: readonly FilledColumn[], row: number, width: number): string[] {
  const room = width - GAP.length;
  const pieces = columns.flatMap(({ heading, cells }) =>
    (cells[row] ?? '')
      .split('\n')
      .filter(Boolean)
      .flatMap((text) => wrapped(LINK.test(text) ? text : `${heading}：${text}`, room)),
  );
  return packed(pieces, room, GAP).map((line) => GAP + line);
}

/** Columns that do not fit the width go on indented lines under their row, so no cell is lost. */
export function table<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  width: number = terminalWidth(),
): string {
  const filled = columns.map(([heading, cellOf, placing]): FilledColumn => {
    const cells = rows.map((row) => printable(String(cellOf(row) ?? '')));
    return { heading, cells, placing, width: widestOf([heading, ...cells]) };
  });
  const inLine = columnsThatFit(filled, width);
  const below = filled.filter((column) => !inLine.includes(column));
  const widths = inLine.map((column) => column.width);
  const lines = rows.flatMap((_, row) => [
    alignedLine(
      inLine.map(({ cells }) => cells[row] ?? ''),
      widths,
    ),
    ...linesBelow(below, row, width),
  ]);
  return [
    alignedLine(
      inLine.map(({ heading }) => heading),
      widths,
    ),
    ...lines,
  ].join('\n');
}

/** A price that could not be read is null, and says so. */
function csvCell(cell: Cell): Cell {
  if (cell === null) {
    return '未能读出';
  }
  if (typeof cell === 'boolean') {
    return cell ? '是' : '否';
  }
  return cell;
}

/** For Excel: a byte-order mark, Windows line ends, and no cell that becomes a formula. */
export function csv<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const records = rows.map((row) => columns.map(([, cell]) => csvCell(cell(row))));
  return stringify([columns.map(([heading]) => heading), ...records], {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
  });
}
