export {
  DAYS_A_MONTH,
  directionOf,
  fitsOrder,
  isPriceSort,
  type Sortable,
  type SortKeys,
  type Span,
  sortKeysOf,
  spanBetween,
  spansOverlap,
} from './cards/card-order.ts';
export { bedroomsIn, communitiesInTitle, isWholeFlatTitle } from './cards/card-wording.ts';
export { type Cards, draftCards } from './cards/cards.ts';
export {
  filterPricesOf,
  goesOnByRent,
  learnPriceHabits,
  type PriceHabits,
  pricesOf,
} from './cards/price-habits.ts';
export {
  type CityIds,
  cityIdsSchema,
  type KnownOption,
  type KnownRow,
  knownField,
  knownView,
  learnIds,
  NO_CITY_IDS,
  viewByIds,
} from './filters/city-ids.ts';
export {
  type ComposedAddress,
  composeAddress,
  guessConditions,
  keepsFiltersOf,
  withKnownSort,
  withNearestSort,
} from './filters/compose-address.ts';
export { droppedParameters, ignoredParts, isSortPart } from './filters/ignored-parts.ts';
export { initialSortCodes, type SortCodes } from './filters/sort-bar.ts';
export { addSort, type ListPage, mayBeSorted, pageUrl, readListPage } from './list-page.ts';
export { LIST_PARSER_MESSAGES, type ListParserNote } from './messages/index.ts';
export type { LinkNote } from './messages/links.ts';
export { type CardWarning, LIST_MARKUP, type ListCaveat } from './messages/list-pages.ts';
export type { PageSign } from './messages/page-signs.ts';
export { classifyPage, type PageClassification } from './page-kinds/classify.ts';
export { PAGE_LIMIT } from './page-kinds/page-limit.ts';
export { scrubPage } from './page-kinds/scrub.ts';
export {
  CITIES,
  CITY_NAMES,
  type City,
  findCityByHost,
  findCityByName,
  isZiroomUrl,
  toHttps,
} from './urls/cities.ts';
export {
  cityUrl,
  isListPath,
  isWholeList,
  namesRent,
  namesSort,
  withKeyword,
  withoutRentOrSort,
  withPage,
  withRent,
  withRowsOpen,
} from './urls/list-url.ts';
export {
  findApartmentLink,
  holdsSearchLink,
  type ListingAddress,
  parseListingLink,
  resolveSearchStart,
  splitListingLinks,
} from './urls/pasted-links.ts';
