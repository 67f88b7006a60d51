// A report's table in a terminal. Its columns are listings or sums, which belong side by side, so
// long cells are wrapped, and columns that still do not fit make a further table.
import { alignedLine, lineWidth } from './formats.ts';
import { widestOf, wrapped } from './text-width.ts';

type Rows = readonly (readonly string[])[];

/** A column that is wrapped to less than this is hard to read. */
const NARROWEST = 16;

function naturalWidths(rows: Rows): number[] {
  return (rows[0] ?? []).map((_, index) => widestOf(rows.map((row) => row[index] ?? '')));
}

function wrapRows(rows: Rows, widest: number): string[][] {
  return rows.flatMap((row) => {
    const cells = row.map((cell) => wrapped(cell, widest));
    const height = Math.max(...cells.map((lines) => lines.length));
    return Array.from({ length: height }, (_, line) => cells.map((lines) => lines[line] ?? ''));
  });
}

/** The first row holds the headings. The first column holds the labels, which each table repeats. */
export function wrappedTable(rows: Rows, width: number): string {
  const natural = naturalWidths(rows);
  const fits = (widest: number): boolean =>
    lineWidth(natural.map((own) => Math.min(own, widest))) <= width;
  if (!fits(NARROWEST) && natural.length > 2) {
    const middle = Math.ceil((natural.length + 1) / 2);
    const left = rows.map((row) => row.slice(0, middle));
    const right = rows.map((row) => [row[0] ?? '', ...row.slice(middle)]);
    return `${wrappedTable(left, width)}\n\n${wrappedTable(right, width)}`;
  }
  let widest = Math.max(...natural);
  while (widest > NARROWEST && !fits(widest)) {
    widest -= 1;
  }
  const lines = wrapRows(rows, widest);
  const widths = naturalWidths(lines);
  return lines.map((cells) => alignedLine(cells, widths)).join('\n');
}
