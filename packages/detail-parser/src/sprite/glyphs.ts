import type { Pixels } from './png.ts';

export const GRID = { columns: 10, rows: 16 } as const;

/** A glyph's ink, from 0 to 1, averaged over each cell of a grid laid on its bounding box. */
export type Glyph = readonly number[];

type Span = readonly [start: number, end: number];

/** The shape is in the alpha channel or, in an opaque image, in the contrast with the corner. */
function inkOf({ rgba }: Pixels): Uint8Array {
  const ink = new Uint8Array(rgba.length / 4).map((_, i) => rgba[4 * i + 3] ?? 0);
  if (ink.some((alpha) => alpha < 128)) return ink;
  const contrast = (i: number, channel: number): number =>
    Math.abs((rgba[4 * i + channel] ?? 0) - (rgba[channel] ?? 0));
  return ink.map((_, i) => Math.max(contrast(i, 0), contrast(i, 1), contrast(i, 2)));
}

function runs(length: number, isInked: (index: number) => boolean): Span[] {
  const found: [number, number][] = [];
  for (let index = 0; index < length; index++) {
    if (!isInked(index)) continue;
    const last = found.at(-1);
    if (last?.[1] === index) last[1] += 1;
    else found.push([index, index + 1]);
  }
  return found;
}

/** For one of `cells` equal parts of a span, each pixel that it overlaps and its share of the cell. */
function shares([start, end]: Span, cell: number, cells: number): [pixel: number, share: number][] {
  const size = (end - start) / cells;
  const [from, to] = [start + cell * size, start + (cell + 1) * size];
  const first = Math.floor(from);
  return Array.from({ length: Math.min(Math.ceil(to), end) - first }, (_, i) => [
    first + i,
    (Math.min(to, first + i + 1) - Math.max(from, first + i)) / size,
  ]);
}

/** The glyphs of a one-row image from left to right, split on empty columns; none unless there are `count`. */
export function glyphsOf(pixels: Pixels, count: number): Glyph[] {
  const { width, height } = pixels;
  const ink = inkOf(pixels);
  const full = ink.reduce((most, value) => Math.max(most, value), 1);
  const at = (x: number, y: number): number => (ink[y * width + x] ?? 0) / full;
  const inked = ([left, right]: Span, [top, bottom]: Span): boolean => {
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) if (at(x, y) > 0.3) return true;
    return false;
  };
  const spans = runs(width, (x) => inked([x, x + 1], [0, height]));
  if (spans.length !== count) return [];
  return spans.map((across) => {
    const lines = runs(height, (y) => inked(across, [y, y + 1]));
    const down: Span = [lines[0]?.[0] ?? 0, lines.at(-1)?.[1] ?? height];
    return Array.from({ length: GRID.columns * GRID.rows }, (_, cell) => {
      const columns = shares(across, cell % GRID.columns, GRID.columns);
      let sum = 0;
      for (const [y, rowShare] of shares(down, Math.floor(cell / GRID.columns), GRID.rows)) {
        for (const [x, share] of columns) sum += at(x, y) * share * rowShare;
      }
      return sum;
    });
  });
}

/** One hexadecimal digit a cell, row by row. */
export function glyphToText(glyph: Glyph): string {
  return glyph.map((ink) => Math.round(ink * 15).toString(16)).join('');
}

export function glyphFromText(text: string): Glyph {
  return [...text].map((digit) => Number.parseInt(digit, 16) / 15);
}

/** Pearson's correlation, which a bolder or fainter stroke changes little. */
export function likeness(a: Glyph, b: Glyph): number {
  const centred = (glyph: Glyph): number[] => {
    const mean = glyph.reduce((sum, ink) => sum + ink, 0) / glyph.length;
    return glyph.map((ink) => ink - mean);
  };
  const dot = (p: number[], q: number[]): number => p.reduce((sum, value, i) => sum + value * (q[i] ?? 0), 0);
  const [p, q] = [centred(a), centred(b)];
  return dot(p, q) / Math.sqrt(dot(p, p) * dot(q, q)) || 0;
}
