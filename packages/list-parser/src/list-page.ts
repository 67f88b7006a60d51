import { type FilterPanel, type Item, withValues } from '@ziroom/core';
import type { Draft } from '@ziroom/detail-parser';
import * as html from '@ziroom/detail-parser/html';
import { type Cards, draftCards } from './cards/cards.ts';
import { anchorReader, resolveListUrl } from './filters/anchors.ts';
import { readChips, readInputs, readRows } from './filters/filter-rows.ts';
import { inferSelection } from './filters/selection.ts';
import { defaultLink, markedLink, readSortBar, type SortBar } from './filters/sort-bar.ts';
import { inferSort, type KnownSortCodes } from './filters/sort-order.ts';
import { findCaveats } from './list-caveats.ts';
import type { ListCaveat } from './messages/list-pages.ts';
import { cardElements, isEmptyList, type Pager, readPager, readTotal } from './result-list.ts';
import { withPage } from './urls/list-url.ts';
import {
  isDefaultSort,
  paramsNotIn,
  queryValue,
  readUrlParams,
  type UrlParams,
  uniqueParams,
} from './urls/url-params.ts';

const CARDS_A_PAGE = 30;
const LAST_PAGE = 50;

/** A page of results, or the empty page, read once. It keeps no hold on the document. */
export interface ListPage {
  readonly url: string;
  /** The host that the page says it belongs to. */
  readonly host?: string;
  readonly view: FilterPanel;
  readonly sortBar: SortBar;
  /** The state as the page's own links and settings repeat it. */
  readonly echo: UrlParams;
  readonly cards: Draft<Cards> & { readonly count: number };
  readonly empty: boolean;
  readonly total: number | null;
  readonly totalPages: number;
  /** Whether there are more results than the site's 50 pages show. */
  readonly capped: boolean;
  /** Each number that the page gives as its own. */
  readonly pageNumbers: readonly number[];
  readonly pageLinks: ReadonlyMap<number, string>;
  /** The address to which the site's script adds a custom price. */
  readonly rentBase?: string;
  readonly caveats: readonly ListCaveat[];
}

function resolvePageLinks(pager: Pager, base: string): Map<number, string> {
  const links = new Map<number, string>();
  for (const [page, href] of pager.links) {
    const link = resolveListUrl(href, base);
    if (link) {
      links.set(page, link);
    }
  }
  return links;
}

/** The search as `links` and the link of 默认排序 repeat it. */
function collectEcho(links: readonly (string | undefined)[], sortBar: SortBar): UrlParams {
  const inLinks = links.flatMap((link) => (link ? readUrlParams(link) : []));
  const inSortBar = defaultLink(sortBar)?.params ?? [];
  return uniqueParams([...inLinks, ...inSortBar]).filter((param) => !isDefaultSort(param));
}

function countPages(pager: Pager, total: number | null): number {
  if (pager.last !== undefined) {
    return pager.last;
  }
  if (total === null || total === 0) {
    return 1;
  }
  return Math.min(LAST_PAGE, Math.ceil(total / CARDS_A_PAGE));
}

/** Reads all but the sort, which `addSort` adds, since it may take the cards' prices to tell. */
export function readListPage(root: html.Element, url: string): ListPage {
  const config = html.siteConfig(root);
  const setting = (name: string): string => (typeof config[name] === 'string' ? config[name] : '');
  const pager = readPager(root);
  const pageLinks = resolvePageLinks(pager, url);
  const sortBar = readSortBar(root, url);
  const rentBase = resolveListUrl(setting('URL_REDIRECT_RENTAL'), url);
  const firstPage = setting('URL_REDIRECT_PAGING').replace(/%7Bpage%7D|\{page\}/i, '1');
  const [pagerLink] = pageLinks.values();
  const echo = collectEcho([resolveListUrl(firstPage, url), rentBase, pagerLink], sortBar);

  const readAnchor = anchorReader(root, '.Z_filter a', url);
  const rows = readRows(root, readAnchor);
  const chips = readChips(root, readAnchor);
  const askedKeyword = queryValue(readUrlParams(url), 'qwd');
  const view = inferSelection({ rows, chips, inputs: readInputs(root), echo, askedKeyword });

  const empty = isEmptyList(root);
  const cards = draftCards(empty ? [] : cardElements(root), url);
  const total = empty ? 0 : (readTotal(root) ?? null);
  const totalPages = empty ? 1 : countPages(pager, total);
  const caveats = findCaveats({
    url,
    echo,
    view,
    total,
    rowCount: rows.length,
    cardCount: cards.count,
  });
  return {
    url,
    host: html.webUrl(setting('DOMAIN'), url)?.hostname,
    view,
    sortBar,
    echo,
    cards,
    empty,
    total,
    totalPages,
    capped: totalPages >= LAST_PAGE && (total === null || total > totalPages * CARDS_A_PAGE),
    pageNumbers: [pager.current, Number(config.page)].filter((page): page is number =>
      Boolean(page),
    ),
    pageLinks,
    rentBase,
    caveats,
  };
}

/** Whether anything hints at a sort, so that `addSort` needs the cards with their prices. */
export function mayBeSorted({ url, echo, sortBar }: ListPage): boolean {
  const code = queryValue(echo, 'sort') ?? queryValue(readUrlParams(url), 'sort');
  return code !== undefined || markedLink(sortBar) !== undefined;
}

/** The page with its sort as a field, and the sort codes that its links explain. */
export function addSort(
  page: ListPage,
  items: readonly Item[],
  codes: KnownSortCodes,
): { page: ListPage; learntCodes: KnownSortCodes } {
  const { field, learntCodes } = inferSort({
    bar: page.sortBar,
    echoedCode: queryValue(page.echo, 'sort'),
    askedCode: queryValue(readUrlParams(page.url), 'sort'),
    items,
    codes,
  });
  const sort = field.options.filter((option) => option.selected).map((option) => option.label);
  if (page.sortBar.length === 0 && sort.length === 0) {
    return { page, learntCodes };
  }
  const view: FilterPanel = {
    ...page.view,
    fields: [...page.view.fields, field],
    conditions: withValues(page.view.conditions, 'sort', sort),
  };
  return { page: { ...page, view }, learntCodes };
}

/** The pager's own link, unless it would lose part of the search. */
export function pageUrl({ url, pageLinks }: ListPage, page: number): string {
  const link = pageLinks.get(page);
  if (link && paramsNotIn(readUrlParams(url), readUrlParams(link)).length === 0) {
    return link;
  }
  return withPage(url, page);
}
