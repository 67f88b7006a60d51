import type { Pixels } from './png.ts';

export const GRID = { columns: 10, rows: 16 } as const;

/** A glyph's ink, from 0 to 1, averaged over each cell of a grid laid on its bounding box. */
export type Glyph = readonly number[];

/** Pixels along one axis, from `start` up to but not including `end`. */
interface PixelSpan {
  readonly start: number;
  readonly end: number;
}

interface PixelShare {
  readonly pixel: number;
  readonly share: number;
}

/** A pixel's ink, from 0 to 1. */
type InkAt = (x: number, y: number) => number;

/** Fainter ink than this is the blur at a stroke's edge. */
const MIN_INK = 0.3;

/** The shape is in the alpha channel or, in an opaque image, in the contrast with the corner. */
function extractInk({ rgba }: Pixels): Uint8Array {
  const alphas = new Uint8Array(rgba.length / 4).map((_, pixel) => rgba[4 * pixel + 3] ?? 0);
  if (alphas.some((alpha) => alpha < 128)) {
    return alphas;
  }
  const contrast = (pixel: number, channel: number): number =>
    Math.abs((rgba[4 * pixel + channel] ?? 0) - (rgba[channel] ?? 0));
  return alphas.map((_, pixel) =>
    Math.max(contrast(pixel, 0), contrast(pixel, 1), contrast(pixel, 2)),
  );
}

function hasInk(inkAt: InkAt, columns: PixelSpan, rows: PixelSpan): boolean {
  for (let y = rows.start; y < rows.end; y++) {
    for (let x = columns.start; x < columns.end; x++) {
      if (inkAt(x, y) > MIN_INK) {
        return true;
      }
    }
  }
  return false;
}

/** The unbroken runs of inked lines, among `length` columns or rows. */
function findInkedSpans(length: number, isInked: (line: PixelSpan) => boolean): PixelSpan[] {
  const spans: { start: number; end: number }[] = [];
  for (let index = 0; index < length; index++) {
    const line = { start: index, end: index + 1 };
    if (!isInked(line)) {
      continue;
    }
    const last = spans.at(-1);
    if (last?.end === line.start) {
      last.end = line.end;
    } else {
      spans.push(line);
    }
  }
  return spans;
}

/** Cuts a span into equal cells. For each, the pixels that it overlaps and their shares of it. */
function splitIntoCells(span: PixelSpan, cellCount: number): PixelShare[][] {
  const size = (span.end - span.start) / cellCount;
  return Array.from({ length: cellCount }, (_, cell) => {
    const from = span.start + cell * size;
    const to = span.start + (cell + 1) * size;
    const shares: PixelShare[] = [];
    for (let pixel = Math.floor(from); pixel < Math.min(to, span.end); pixel++) {
      const overlap = Math.min(to, pixel + 1) - Math.max(from, pixel);
      shares.push({ pixel, share: overlap / size });
    }
    return shares;
  });
}

function averageInk(
  inkAt: InkAt,
  columns: readonly PixelShare[],
  rows: readonly PixelShare[],
): number {
  let sum = 0;
  for (const row of rows) {
    for (const column of columns) {
      sum += inkAt(column.pixel, row.pixel) * column.share * row.share;
    }
  }
  return sum;
}

function measureGlyph(inkAt: InkAt, columns: PixelSpan, imageHeight: number): Glyph {
  const inkedRows = findInkedSpans(imageHeight, (row) => hasInk(inkAt, columns, row));
  const rows = { start: inkedRows[0]?.start ?? 0, end: inkedRows.at(-1)?.end ?? imageHeight };
  const gridColumns = splitIntoCells(columns, GRID.columns);
  const gridRows = splitIntoCells(rows, GRID.rows);
  return gridRows.flatMap((row) => gridColumns.map((column) => averageInk(inkAt, column, row)));
}

/** A one-row image's glyphs, split on empty columns. Empty unless there are `count` of them. */
export function glyphsOf(pixels: Pixels, count: number): Glyph[] {
  const { width, height } = pixels;
  const ink = extractInk(pixels);
  const strongest = ink.reduce((most, value) => Math.max(most, value), 1);
  const inkAt: InkAt = (x, y) => (ink[y * width + x] ?? 0) / strongest;
  const allRows = { start: 0, end: height };
  const spans = findInkedSpans(width, (column) => hasInk(inkAt, column, allRows));
  if (spans.length !== count) {
    return [];
  }
  return spans.map((columns) => measureGlyph(inkAt, columns, height));
}

/** One hexadecimal digit a cell, row by row. */
export function glyphToText(glyph: Glyph): string {
  return glyph.map((ink) => Math.round(ink * 15).toString(16)).join('');
}

export function glyphFromText(text: string): Glyph {
  return [...text].map((digit) => Number.parseInt(digit, 16) / 15);
}

function subtractMean(glyph: Glyph): number[] {
  const mean = glyph.reduce((sum, ink) => sum + ink, 0) / glyph.length;
  return glyph.map((ink) => ink - mean);
}

function dotProduct(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}

/** Pearson's correlation, which a bolder or fainter stroke changes little. 0 for a solid block. */
export function likeness(a: Glyph, b: Glyph): number {
  const first = subtractMean(a);
  const second = subtractMean(b);
  const spread = Math.sqrt(dotProduct(first, first) * dotProduct(second, second));
  return spread > 0 ? dotProduct(first, second) / spread : 0;
}
