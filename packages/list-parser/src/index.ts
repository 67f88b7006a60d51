export { advertisedRent, directionOf, fitsOrder, isPriceSort, listRent, type Sortable, type SortKeys, type Span, sortKeysOf, spanBetween, spansOverlap } from './card-order.ts';
export { initialSortCodes, type SortCodes } from './filters/sort-bar.ts';
export { addSort, droppedParameters, ignoredParts, isSortPart, type ListPage, mayBeSorted, pageUrl, readListPage, withSort } from './list-page.ts';
export { classifyPage, type PageClassification } from './page-kinds/classify.ts';
export { scrubPage } from './page-kinds/scrub.ts';
export { CITIES, type City, findCityByHost, isZiroomUrl, toHttps } from './urls/cities.ts';
export { listPageKey } from './urls/list-page-key.ts';
export { cityUrl, isListPath, withKeyword, withPage, withRent, withRowsOpen } from './urls/list-url.ts';
export { type ListingAddress, parseListingLink, resolveSearchStart, type SiteAddress } from './urls/pasted-links.ts';
