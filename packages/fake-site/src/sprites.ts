import { encodePng } from './png.ts';

type Point = readonly [x: number, y: number];

/** Part of an ellipse, in degrees clockwise from three o'clock. */
function arc(x: number, y: number, rx: number, ry: number, from: number, to: number): Point[] {
  return Array.from({ length: 17 }, (_, i) => {
    const angle = ((from + ((to - from) * i) / 16) * Math.PI) / 180;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  });
}

function line(...xy: number[]): Point[] {
  return xy.flatMap((x, i) => (i % 2 ? [] : [[x, xy[i + 1] ?? 0] as const]));
}

const SIX = [
  arc(7.2, 14.9, 6.8, 7.1, 0, 360),
  [...arc(7.2, 5.5, 6.3, 5.5, -12, -125), ...arc(7.2, 11.5, 7.2, 12, -122, -200)],
];

/** A stroke font on a 14 by 22 box, drawn for the fake site in the manner of a plain sans-serif. */
const STROKES: readonly (readonly Point[])[][] = [
  [[...arc(7, 9, 7, 9, 180, 360), ...arc(7, 13, 7, 9, 0, 180), [0, 9]]],
  [line(2, 4.5, 8, 0, 8.6, 0, 8.6, 22)],
  [[...arc(7, 6.3, 6.6, 6.3, 176, 400), ...line(2, 18.3, 0.3, 22, 14, 22)]],
  [arc(6.8, 5.3, 6.3, 5.3, 185, 460), arc(7, 16.2, 7, 5.8, -100, 178)],
  [line(11.8, 22, 11.8, 0, 11, 0, -0.6, 16.4, 15.5, 16.4)],
  [line(13, 0, 1.8, 0, 0.7, 11), arc(6.9, 14.8, 7.1, 7.2, -148, 165)],
  SIX,
  [line(0.3, 0, 13.7, 0, 13.7, 0.8, 4.4, 22)],
  [arc(7, 5.2, 6.2, 5.2, 0, 360), arc(7, 16.2, 7.2, 5.8, 0, 360)],
  SIX.map((stroke) => stroke.map(([x, y]) => [14 - x, 22 - y] as const)),
];

interface Segment {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

function segmentsOf(stroke: readonly Point[]): Segment[] {
  return stroke.map(([endX, endY], i) => {
    const [x, y] = stroke[i - 1] ?? [endX, endY];
    return { x, y, dx: endX - x, dy: endY - y };
  });
}

const GLYPHS = STROKES.map((strokes) => strokes.flatMap(segmentsOf));

function distanceTo(glyph: readonly Segment[], pointX: number, pointY: number): number {
  let least = Infinity;
  for (const { x, y, dx, dy } of glyph) {
    const share = ((pointX - x) * dx + (pointY - y) * dy) / (dx * dx + dy * dy || 1);
    const along = Math.max(0, Math.min(1, share));
    least = Math.min(least, (pointX - x - along * dx) ** 2 + (pointY - y - along * dy) ** 2);
  }
  return Math.sqrt(least);
}

/** A row of `digits` in the site's manner: one colour, on a transparent ground. */
export function drawSprite(digits: string, width: number, height: number): Uint8Array {
  const rgba = new Uint8Array(width * height * 4);
  const scale = height / 28;
  const cell = width / digits.length;
  for (let i = 0; i < width * height; i++) {
    const slot = Math.floor((i % width) / cell);
    const [x, y] = [
      ((i % width) + 0.5 - slot * cell) / scale - 3,
      (Math.floor(i / width) + 0.5) / scale - 3,
    ];
    const gap = distanceTo(GLYPHS[Number(digits[slot])] ?? [], x, y);
    rgba.set([255, 150, 30, 255 * Math.max(0, Math.min(1, (1.3 - gap) * scale + 0.5))], 4 * i);
  }
  return encodePng(rgba, width, height);
}
