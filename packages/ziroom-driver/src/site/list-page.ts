import { type PageView, withValues } from '@ziroom/core';
import { type Cards, type Draft, draftCards, html, type Item } from '@ziroom/detail-parser';
import { weigh } from './evidence.ts';
import { anchorReader, listUrlIn, readChips, readInputs, readRows } from './filter-rows.ts';
import { type Atoms, atomsOf, foreignParameters, keyOf, valueIn, withPage } from './list-url.ts';
import { cardElements, isEmptyList, pagerOf, totalOf } from './result-list.ts';
import { defaultLink, markedLink, readSortBar, type SortBar, type SortCodes, sortField } from './sort-bar.ts';

const CARDS_A_PAGE = 30;
const LAST_PAGE = 50;

/** A page of results, or the empty page, read once. It keeps no hold on the document. */
export interface ListPage {
  readonly url: string;
  /** The host that the page says it belongs to. */
  readonly host?: string;
  readonly view: PageView;
  readonly sortBar: SortBar;
  /** The state as the page's own links and settings repeat it. */
  readonly echo: Atoms;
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
  readonly warnings: readonly string[];
}

/** The foreign parameters of an address that its page repeats in its links, and so may obey. */
function keptParameters(address: string, echo: Atoms): string[] {
  return foreignParameters(atomsOf(address)).filter((parameter) => echo.has(parameter));
}

function narrowingWarning(parameter: string): string {
  const what = keyOf(parameter) === 'c' ? "the site's commute search" : 'a parameter of the URL';
  return (
    `The page keeps ${what} (${JSON.stringify(parameter)}), which the filters do not show. ` +
    'The results may be narrowed by it, and it is not verified. Open a URL without it to lift it.'
  );
}

/** All but the sort, which `withSort` adds, since it may take the cards' prices to tell. */
export function readListPage(root: html.Element, url: string): ListPage {
  const config = html.siteConfig(root);
  const setting = (name: string): string => (typeof config[name] === 'string' ? config[name] : '');
  const pager = pagerOf(root);
  const pageLinks = new Map(
    [...pager.links].flatMap(([page, href]) => {
      const link = listUrlIn(href, url);
      return link ? [[page, link] as const] : [];
    }),
  );
  const sortBar = readSortBar(root, url);
  const rentBase = listUrlIn(setting('URL_REDIRECT_RENTAL'), url);
  const paging = listUrlIn(setting('URL_REDIRECT_PAGING').replace(/%7Bpage%7D|\{page\}/i, '1'), url);
  const repeats = [paging, rentBase, [...pageLinks.values()][0]].flatMap((link) => (link ? [...atomsOf(link)] : []));
  const echo = new Set(
    [...repeats, ...(defaultLink(sortBar)?.atoms ?? [])].filter((atom) => !/^sort=[01]$/.test(atom)),
  );

  const anchor = anchorReader(root, '.Z_filter a', url);
  const rows = readRows(root, anchor);
  const askedKeyword = valueIn(atomsOf(url), 'qwd');
  const view = weigh({ rows, chips: readChips(root, anchor), inputs: readInputs(root), echo, askedKeyword });

  const empty = isEmptyList(root);
  const cards = draftCards(empty ? [] : cardElements(root), url);
  const total = empty ? 0 : (totalOf(root) ?? null);
  const totalPages = empty
    ? 1
    : (pager.last ?? Math.min(LAST_PAGE, Math.max(1, Math.ceil((total ?? 1) / CARDS_A_PAGE))));
  const warnings = view.strays.map(
    ({ label }) => `The page also filters by ${JSON.stringify(label)}, which fits none of its rows.`,
  );
  warnings.push(...keptParameters(url, echo).map(narrowingWarning));
  if (rows.length === 0) warnings.push('The filter rows could not be read, so the filters are known only in part.');
  if (total !== null && cards.count > total) {
    warnings.push(`The site counts ${total} results but shows ${cards.count} cards: some may be recommendations.`);
  }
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
    pageNumbers: [pager.current, Number(config.page)].filter((page): page is number => !!page),
    pageLinks,
    rentBase,
    warnings,
  };
}

export function maySort({ url, echo, sortBar }: ListPage): boolean {
  return Boolean(valueIn(echo, 'sort') ?? valueIn(atomsOf(url), 'sort') ?? markedLink(sortBar));
}

export function withSort(page: ListPage, items: readonly Item[], codes: SortCodes): ListPage {
  const evidence = {
    bar: page.sortBar,
    echoed: valueIn(page.echo, 'sort'),
    asked: valueIn(atomsOf(page.url), 'sort'),
    items,
  };
  const field = sortField(evidence, codes);
  const sort = field.options.filter((option) => option.selected).map((option) => option.label);
  if (page.sortBar.length === 0 && sort.length === 0) return page;
  const { fields, conditions, strays } = page.view;
  return { ...page, view: { fields: [...fields, field], conditions: withValues(conditions, 'sort', sort), strays } };
}

/** The pager's own link, unless it would lose part of the search. */
export function pageUrl({ url, pageLinks }: ListPage, page: number): string {
  const link = pageLinks.get(page);
  const atoms = link ? atomsOf(link) : undefined;
  return link && [...atomsOf(url)].every((atom) => atoms?.has(atom)) ? link : withPage(url, page);
}

/** The parts of `address` of which the page that it led to shows no sign. */
export function ignoredParts(address: string, { echo, view }: ListPage): string[] {
  const byField = new Map([
    ['qwd', 'location'],
    ['cp', 'rent'],
    ['sort', 'sort'],
  ]);
  const asked = [...atomsOf(address)];
  const tokens = asked.filter((atom) => /^[/?]/.test(atom));
  const options = view.fields.filter(({ id }) => id !== 'sort').flatMap((field) => field.options);
  const marked = options.flatMap((parent) => [parent, ...parent.children]).filter((option) => option.selected);
  const unshown = (atom: string): boolean => {
    const field = byField.get(keyOf(atom));
    return field ? !view.conditions.has(field) && !/^(sort=[01]|cp=0?TO(99999)?)$/.test(atom) : false;
  };
  const unechoed = tokens.filter((atom) => !echo.has(atom));
  const lost = marked.length + view.strays.length >= tokens.length ? [] : unechoed.length > 0 ? unechoed : tokens;
  const dropped = foreignParameters(atomsOf(address)).filter((parameter) => !echo.has(parameter));
  return [...lost.map((atom) => atom.slice(1).replace('=', '')), ...asked.filter(unshown), ...dropped];
}
