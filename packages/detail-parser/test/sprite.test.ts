import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inChinese } from '../../core/test/words.ts';
import { decodeSprite } from '../src/sprite/decode.ts';
import { readPng } from '../src/sprite/png.ts';
import { chunk, picture, png, sprite } from './images.ts';
import { noSavedSite, savedBytes, savedRows } from './saved-site.ts';

const refusal = (bytes) => inChinese(decodeSprite(bytes)._unsafeUnwrapErr());

test('digits are read from alpha, or from an opaque image', () => {
  expect(decodeSprite(sprite('7034615982')).value).toBe('7034615982');
  expect(decodeSprite(sprite('1234567890', { opaque: true })).value).toBe('1234567890');
});

test('a doubtful sprite is refused', () => {
  expect(refusal(sprite('0123456788'))).toContain('重复');
  expect(refusal(sprite('012345678#'))).toContain('不够像');
  expect(refusal(sprite('012345678'))).toContain('十个');
  expect(refusal(picture(300, 30, () => 0))).toContain('十个');
});

describe('the PNG guard', () => {
  const good = sprite('0123456789');

  test.each([
    ['1 MB', Buffer.concat([good, Buffer.alloc(1024 * 1024)])],
    ['4096 px', png(4097, 30, Buffer.alloc(10))],
    ['4096 px', png(2 ** 31, 2 ** 31, Buffer.alloc(10))],
    ['一行', png(4096, 4096, Buffer.alloc(10))],
    ['不是 PNG', Buffer.from('<html>blocked</html>')],
    ['不完整', good.subarray(0, good.length - 20)],
    ['损坏', png(300, 30, Buffer.alloc(100))],
    ['损坏', png(300, 30, Buffer.alloc(50_000_000))],
    ['损坏', png(300, 30, Buffer.alloc(36_030), { extra: [chunk('IHDR', Buffer.alloc(13, 127))] })],
  ])('refuses with "%s"', (reason, bytes) => expect(refusal(bytes)).toContain(reason));

  test('chunks that hang the decoder never reach it', () => {
    const extra = [
      chunk('tEXt', Buffer.alloc(8, 65)),
      chunk('hIST', Buffer.alloc(2)),
      chunk('acTL', Buffer.alloc(8, 255)),
    ];
    expect(decodeSprite(sprite('0123456789', { extra })).value).toBe('0123456789');
  });

  test('a damaged file gives the right digits or none', () => {
    const edits = fc.array(fc.tuple(fc.nat(good.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 6,
    });
    const property = fc.property(edits, fc.option(fc.nat(good.length)), (changes, cut) => {
      const bytes = Buffer.from(good);
      for (const [at, value] of changes) {
        bytes[at] = value;
      }
      expect(decodeSprite(bytes.subarray(0, cut ?? bytes.length)).unwrapOr('0123456789')).toBe(
        '0123456789',
      );
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('a well-formed file with any header and noise for pixels gives no digits', () => {
    const format = fc.tuple(
      fc.constantFrom(0, 1, 4, 8, 16),
      fc.constantFrom(0, 2, 3, 4, 6, 7),
      fc.nat(1),
    );
    const property = fc.property(
      format,
      fc.uint8Array({ minLength: 1 }),
      ([depth, colour, interlace], noise) => {
        const size = 8 * (1 + Math.ceil((40 * depth * ({ 2: 3, 4: 2, 6: 4 }[colour] ?? 1)) / 8));
        const bytes = png(40, 8, Buffer.alloc(size, noise), {
          format: [depth, colour, 0, 0, interlace],
        });
        expect(decodeSprite(bytes).isErr()).toBe(true);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 500 });
  });
});

describe.skipIf(noSavedSite)('saved sprites', () => {
  const saved = () =>
    savedRows('sprites/digits.tsv').map(([file, digits]) => ({
      file,
      digits,
      bytes: savedBytes(`sprites/${file}`),
    }));

  test('each reads as labelled', () => {
    expect(saved()).toHaveLength(16);
    for (const { file, digits, bytes } of saved()) {
      expect([file, decodeSprite(bytes).value]).toEqual([file, digits]);
    }
  });

  test.each([0.5, 0.7, 1.5, 2])('each reads the same at %d times the size', (scale) => {
    for (const { file, digits, bytes } of saved()) {
      const { width, height, rgba } = readPng(bytes).value;
      const alpha = (x, y) =>
        rgba[4 * (Math.floor(y / scale) * width + Math.floor(x / scale)) + 3] ?? 0;
      const smooth = (x, y) =>
        [0.25, 0.75]
          .flatMap((dx) => [0.25, 0.75].map((dy) => alpha(x + dx, y + dy)))
          .reduce((a, b) => a + b) / 4;
      const scaled = picture(Math.floor(width * scale), Math.floor(height * scale), smooth);
      expect([file, decodeSprite(scaled).value]).toEqual([file, digits]);
    }
  });

  test('none is read when mirrored or upside down', () => {
    for (const { bytes } of saved()) {
      const { width, height, rgba } = readPng(bytes).value;
      const alpha = (x, y) => rgba[4 * (y * width + x) + 3];
      expect(decodeSprite(picture(width, height, (x, y) => alpha(width - 1 - x, y))).isErr()).toBe(
        true,
      );
      expect(
        decodeSprite(
          picture(width, height, (x, y) => alpha(width - 1 - x, height - 1 - y)),
        ).isErr(),
      ).toBe(true);
    }
  });
});
