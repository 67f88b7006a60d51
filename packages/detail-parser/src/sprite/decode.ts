import { err, ok, type Result } from 'neverthrow';
import fonts from './fonts.json' with { type: 'json' };
import { type Glyph, glyphFromText, glyphsOf, likeness } from './glyphs.ts';
import { readPng } from './png.ts';

// The site's sprites at half to double size score 0.76 or more, and lead the runner-up by 0.11 or more.
const LEAST_LIKENESS = 0.72;
const LEAST_LEAD = 0.06;

/** For each digit, its measurements in every font that the site has used. */
const MEASURED = [...'0123456789'].map((_, digit) =>
  Object.values(fonts).map((font) => glyphFromText(font[digit] ?? '')),
);

function recognise(glyph: Glyph): number | undefined {
  const scores = MEASURED.map((shapes) => Math.max(...shapes.map((shape) => likeness(glyph, shape))));
  const [best = 0, second = 0] = scores.toSorted((a, b) => b - a);
  return best >= LEAST_LIKENESS && best - second >= LEAST_LEAD ? scores.indexOf(best) : undefined;
}

/** The ten digits of a price sprite from left to right, or why they cannot be trusted. */
export function decodeSprite(bytes: Uint8Array): Result<string, string> {
  return readPng(bytes).andThen((pixels) => {
    const digits = glyphsOf(pixels, 10).map(recognise);
    if (digits.length === 0) return err('图中不是十个分开的数字');
    if (digits.includes(undefined)) return err('有字形与已知的数字都不够像');
    return new Set(digits).size === 10 ? ok(digits.join('')) : err('有数字重复出现');
  });
}
