export { advertisedRent, directionOf, fitsOrder, isPriceSort, listRent, type Sortable, type SortKeys, type Span, sortKeysOf, spanBetween, spansOverlap } from './card-order.ts';
export { knownSortCodes, type SortCodes } from './filters/sort-bar.ts';
export { addSort, droppedParameters, ignoredParts, isSortPart, type ListPage, maySort, pageUrl, readListPage, withSort } from './list-page.ts';
export { type Classified, classify } from './page-kinds/classify.ts';
export { scrubbed } from './page-kinds/scrub.ts';
export { CITIES, type City, cityAt, isZiroomUrl, overHttps } from './urls/cities.ts';
export { listPageKey } from './urls/list-page-key.ts';
export { cityUrl, isListPath, unfolded, withKeyword, withPage, withRent } from './urls/list-url.ts';
export { type ListingAddress, listingAddress, type Place, searchStart } from './urls/pasted-links.ts';
