import { stringify } from 'csv-stringify/sync';
import stringWidth from 'string-width';

export type Cell = string | number | boolean | null | undefined;
export type Column<Row> = readonly [heading: string, cell: (row: Row) => Cell];

/** Text that cannot move the cursor, recolour or reorder a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, ' ');
}

/** Aligned by the width that a terminal gives each character, which is two for Chinese. */
export function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const lines = [
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cell]) => printable(String(cell(row) ?? '')))),
  ];
  const widths = columns.map((_, index) =>
    Math.max(...lines.map((cells) => stringWidth(cells[index] ?? ''))),
  );
  const padded = (text: string, index: number): string =>
    text + ' '.repeat((widths[index] ?? 0) - stringWidth(text));
  return lines.map((cells) => cells.map(padded).join('  ').trimEnd()).join('\n');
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
