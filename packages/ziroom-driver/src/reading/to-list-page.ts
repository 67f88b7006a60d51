import {
  type City,
  findCityByHost,
  isListPath,
  LIST_MARKUP,
  type ListPage,
  readListPage,
} from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import {
  serverFailure,
  unrecognisedPageFailure,
  wrongPageFailure,
} from '../loading/load-failures.ts';
import type { LoadedPage } from '../loading/page-loader.ts';
import type { Failure } from '../support/failures.ts';

/** Cards under a count of 0 are recommendations, on an empty page whose marker has changed. */
function isReadable(page: ListPage): boolean {
  return page.empty || (page.cards.count > 0 && page.total !== 0);
}

/** Reads a loaded page as a list of `city`, or says why it is none. `asked` is the address that was opened or clicked on. */
export function toListPage(
  loaded: LoadedPage,
  city: City,
  asked: string,
): Result<ListPage, Failure> {
  const { url, kind, root, status } = loaded;
  const { hostname, pathname } = new URL(url);
  if (hostname !== city.host || !isListPath(pathname)) {
    return err(wrongPageFailure(asked, url));
  }
  if (status >= 400) {
    return err(serverFailure(url, status));
  }
  const isList = kind === 'results' || kind === 'empty';
  const page = root && isList ? readListPage(root, url) : undefined;
  if (!page || !isReadable(page)) {
    return err(unrecognisedPageFailure(url, loaded, LIST_MARKUP));
  }
  const home = findCityByHost(page.host ?? '') ?? city;
  return home === city
    ? ok(page)
    : err(wrongPageFailure(asked, { code: 'page_of_other_city', city: home.name }));
}
