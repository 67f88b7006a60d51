export { type Cards, draftCards } from './cards.ts';
export { compared, comparedSchema } from './comparison.ts';
export { isInChina } from './coordinates.ts';
export { draftListing } from './listing.ts';
export { isListingPage } from './listing-page.ts';
export type { Draft, Sprites } from './price.ts';
export { comparisonReport } from './report/comparison-report.ts';
export { listingReport } from './report/listing-report.ts';
export { floorPhrase, metroPhrase, occupantPhrase, rentPhrase } from './report/phrases.ts';
export {
  coordinatesSchema,
  type Item,
  itemSchema,
  kindSchema,
  type Listing,
  listingSchema,
} from './schemas.ts';
export { decodeSprite } from './sprite/decode.ts';
export { glyphsOf, glyphToText } from './sprite/glyphs.ts';
export { MAX_SPRITE_BYTES, readPng } from './sprite/png.ts';
export { SPRITE_TOO_LARGE } from './warning-sentences.ts';
