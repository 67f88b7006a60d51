// The part of a list page below the filters: cards, count, pager and empty marker.
import * as html from '@ziroom/detail-parser/html';

const { all, closest, one, outermost, text } = html;

const ASIDE = '.Z_recommand, .Z_recommend, [class*="recomm"], footer';
const HIDDEN = '.hide, [hidden], [style*="display:none"], [style*="display: none"]';
const RECOMMENDING = /推荐|猜你喜欢|可能(喜欢|感兴趣)|附近的?(好房|房源)/;

export function isEmptyList(root: html.Element): boolean {
  return all(root, '.Z_list-empty').some(
    (marker) => !html.is(marker, HIDDEN) && !closest(marker, HIDDEN),
  );
}

/** The cards that are results: those in the list's box, up to any heading of recommendations. */
export function cardElements(root: html.Element): html.Element[] {
  const list = one(root, '.Z_list') ?? root;
  const box = all(list, '.Z_list-box').find((candidate) => !closest(candidate, ASIDE, list));
  const cards: html.Element[] = [];
  for (const piece of html.pieces(box, `.item, ${ASIDE}`)) {
    if (typeof piece === 'string') {
      if (RECOMMENDING.test(piece)) {
        break;
      }
    } else if (!html.is(piece, ASIDE)) {
      cards.push(piece);
    }
  }
  return cards;
}

export function readTotal(root: html.Element): number | undefined {
  const summary = text(one(root, '.Z_list .summary span, .Z_list-filter .summary span'));
  const count = /^(?<count>[\d,]+)\s*套?$/.exec(summary)?.groups?.count;
  return count === undefined ? undefined : Number(count.replaceAll(',', ''));
}

export interface Pager {
  readonly current?: number;
  readonly last?: number;
  readonly links: ReadonlyMap<number, string>;
}

/** The number in 共 12 页, or else the highest page to which the pager leads. */
function readLastPage(
  pager: html.Element | undefined,
  current: number,
  linked: readonly number[],
): number | undefined {
  const stated = Number(/共\s*(?<pages>\d+)\s*页/.exec(text(pager))?.groups?.pages);
  if (stated > 0) {
    return stated;
  }
  const hasNext = one(pager, 'a.next[href*="/z/"]') !== undefined;
  const reachable = hasNext ? [...linked, current + 1] : linked;
  if (!reachable.some((page) => page > 0)) {
    return undefined;
  }
  return Math.max(...reachable);
}

export function readPager(root: html.Element): Pager {
  const pager = one(root, '.Z_pages, .Z_list #page');
  const numbered = outermost(pager, 'a').filter((link) => /^\d{1,4}$/.test(text(link)));
  const links = new Map(numbered.map((link) => [Number(text(link)), html.attribute(link, 'href')]));
  const active = Number(text(one(pager, '.active')));
  const current = active > 0 ? active : undefined;
  return { current, last: readLastPage(pager, current ?? 1, [...links.keys()]), links };
}
