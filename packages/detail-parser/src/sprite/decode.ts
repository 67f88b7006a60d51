import { err, ok, type Result } from 'neverthrow';
import type { SpriteProblem } from '../messages/prices.ts';
import fonts from './fonts.json' with { type: 'json' };
import { type Glyph, glyphFromText, glyphsOf, likeness } from './glyphs.ts';
import { readPng } from './png.ts';

const DIGIT_COUNT = 10;
// The site's sprites at half to double size score 0.76 or more, and lead the runner-up by 0.11
// or more.
const MIN_LIKENESS = 0.72;
const MIN_LEAD = 0.06;

/** For each digit, its shape in every font that the site has used. */
const KNOWN_SHAPES = Array.from({ length: DIGIT_COUNT }, (_, digit) =>
  Object.values(fonts).map((font) => glyphFromText(font[digit] ?? '')),
);

function recogniseDigit(glyph: Glyph): number | undefined {
  const scores = KNOWN_SHAPES.map((shapes) =>
    Math.max(...shapes.map((shape) => likeness(glyph, shape))),
  );
  const [best = 0, second = 0] = scores.toSorted((a, b) => b - a);
  const isClear = best >= MIN_LIKENESS && best - second >= MIN_LEAD;
  return isClear ? scores.indexOf(best) : undefined;
}

/** The ten digits of a price sprite from left to right, or why they cannot be trusted. */
export function decodeSprite(bytes: Uint8Array): Result<string, SpriteProblem> {
  const pixels = readPng(bytes);
  if (pixels.isErr()) {
    return err(pixels.error);
  }
  const digits = glyphsOf(pixels.value, DIGIT_COUNT).map(recogniseDigit);
  if (digits.length === 0) {
    return err({ code: 'sprite_not_ten_glyphs' });
  }
  if (digits.includes(undefined)) {
    return err({ code: 'sprite_unknown_glyph' });
  }
  if (new Set(digits).size < DIGIT_COUNT) {
    return err({ code: 'sprite_repeated_digit' });
  }
  return ok(digits.join(''));
}
