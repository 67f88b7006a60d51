export { readAmenities } from './amenities.ts';
export { availableFrom, isFreeAtOnce, withDateFree } from './availability.ts';
export { type DrawnPrice, findDrawnPrice, spriteUrlsOf } from './drawn-price.ts';
export { chooseHeadlinePlan, monthlyTotalOf } from './headline-plan.ts';
export { endsInTime, type LeaseTerms, leaseTermsOf, USUAL_LEASE_MONTHS } from './lease-terms.ts';
export {
  type DetailFacts,
  draftDetailFacts,
  type Origin,
  toListing,
} from './listing.ts';
export { isListingPage, readOwnAddress } from './listing-page.ts';
export {
  LISTING_LINK,
  listingIdInPath,
  listingIdInQuery,
  listingIdOf,
  listingUrl,
} from './listing-url.ts';
export { DETAIL_PARSER_MESSAGES, type DetailParserNote } from './messages/index.ts';
export type { ListingWarning } from './messages/listings.ts';
export { LISTING_MARKUP, type ParseProblem } from './messages/markup.ts';
export { SPRITE_TOO_LARGE, type SpriteProblem, type UnreadCause } from './messages/prices.ts';
export { missingFacts } from './missing-facts.ts';
export { coverPhotoOf } from './photos.ts';
export { type Draft, PriceReader, type Sprites } from './price.ts';
export { amapMarkerUrl, amapRouteUrl, MOST_AMAP_MARKERS } from './report/amap.ts';
export { doubtsSection, sortWarnings } from './report/doubts-report.ts';
export { listingReport } from './report/listing-report.ts';
export { bulletList, escapeMarkdown, link, picture, section, table } from './report/markdown.ts';
export {
  ABSENT,
  areaPhrase,
  dueAtSigningPhrase,
  floorPhrase,
  joinPresent,
  labelPhrase,
  metroPhrase,
  occupantPhrase,
  orientationPhrase,
  perSquareMetrePhrase,
  rentPhrase,
  SIGNING_ASSUMPTION,
  stationPhrase,
  yuanPhrase,
} from './report/phrases.ts';
export { plansOverLease, planToShow } from './report/usable-plans.ts';
export { GENDER, hasNoRoommatesYet } from './roommates.ts';
export { decodeSprite } from './sprite/decode.ts';
export { glyphsOf, glyphToText } from './sprite/glyphs.ts';
export { MAX_SPRITE_BYTES, readPng } from './sprite/png.ts';
export { knownUnit, type RentUnit, rentUnitIn } from './units.ts';
export { areaIn, floorsIn, metroIn, normaliseFact, orientationIn, statusOf } from './wording.ts';
