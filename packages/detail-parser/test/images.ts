import { crc32, deflateSync } from 'node:zlib';
import fonts from '../src/sprite/fonts.json';
import { GRID, glyphFromText } from '../src/sprite/glyphs.ts';

export function chunk(type: string, data: Buffer) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

export function png(
  width: number,
  height: number,
  raw: Buffer,
  { format = [8, 6, 0, 0, 0], extra = [] } = {},
) {
  const header = Buffer.from([...Array(8).fill(0), ...format]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [
    chunk('IHDR', header),
    ...extra,
    chunk('IDAT', deflateSync(raw)),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

/** An image from a function that gives each pixel's ink, from 0 to 255. */
export function picture(width: number, height: number, ink, { opaque = false, extra = [] } = {}) {
  const raw = Buffer.alloc(height * (1 + 4 * width));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = ink(x, y);
      raw.set(
        opaque ? [255, 255 - value, 255 - value, 255] : [255, 128, 0, value],
        y * (1 + 4 * width) + 1 + 4 * x,
      );
    }
  }
  return png(width, height, raw, { extra });
}

/** Digits drawn from the decoder's own measurements. A `#` is a solid block. */
export function sprite(digits: string, options = {}) {
  const glyphs = [...digits].map((digit) =>
    digit === '#' ? Array(160).fill(1) : glyphFromText(fonts.detail[digit]),
  );
  const ink = (x, y) => {
    const [column, row] = [(x % 30) >> 1, y >> 1];
    return column < GRID.columns && row < GRID.rows
      ? 255 * glyphs[Math.floor(x / 30)][row * GRID.columns + column]
      : 0;
  };
  return picture(
    30 * digits.length + 4,
    36,
    (x, y) => (x < 4 || y < 2 ? 0 : ink(x - 4, y - 2)),
    options,
  );
}
