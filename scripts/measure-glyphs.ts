// Measures the digits of labelled sprites, one for each font, and prints the decoder's table of
// glyph measurements:
//   pnpm exec tsx scripts/measure-glyphs.ts NAME:DIGITS:FILE ...
import { readFileSync } from 'node:fs';
import { glyphsOf, glyphToText, readPng } from '@ziroom/detail-parser';

const fonts = process.argv.slice(2).map((argument) => {
  const [name, digits = '', ...file] = argument.split(':');
  const glyphs = readPng(readFileSync(file.join(':'))).map((pixels) => glyphsOf(pixels, 10));
  if (glyphs.isErr()) {
    throw new Error(`${name}: ${glyphs.error}`);
  }
  const measured = [...'0123456789'].map((digit) => {
    const glyph = glyphs.value[digits.indexOf(digit)];
    if (!glyph) {
      throw new Error(`${name}: no glyph for ${digit}`);
    }
    return glyphToText(glyph);
  });
  return [name, measured];
});
console.log(JSON.stringify(Object.fromEntries(fonts), null, 2));
