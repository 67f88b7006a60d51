// The part of a list page below the filters: cards, count, pager and empty marker.
import { html } from '@ziroom/detail-parser';

const { all, closest, one, outermost, text } = html;

const ASIDE = '.Z_recommand, .Z_recommend, [class*="recomm"], footer';
const HIDDEN = '.hide, [hidden], [style*="display:none"], [style*="display: none"]';
const RECOMMENDING = /推荐|猜你喜欢|可能(喜欢|感兴趣)|附近的?(好房|房源)/;

export function isEmptyList(root: html.Element): boolean {
  return all(root, '.Z_list-empty').some((marker) => !html.is(marker, HIDDEN) && !closest(marker, HIDDEN));
}

/** The cards that are results: those in the list's box, up to any heading that starts recommendations. */
export function cardElements(root: html.Element): html.Element[] {
  const list = one(root, '.Z_list') ?? root;
  const box = all(list, '.Z_list-box').find((candidate) => !closest(candidate, ASIDE, list));
  const cards: html.Element[] = [];
  for (const piece of html.pieces(box, `.item, ${ASIDE}`)) {
    if (typeof piece === 'string') {
      if (RECOMMENDING.test(piece)) break;
    } else if (!html.is(piece, ASIDE)) cards.push(piece);
  }
  return cards;
}

export function totalOf(root: html.Element): number | undefined {
  const count = /^([\d,]+)\s*套?$/.exec(text(one(root, '.Z_list .summary span, .Z_list-filter .summary span')))?.[1];
  return count === undefined ? undefined : Number(count.replaceAll(',', ''));
}

export interface Pager {
  readonly current?: number;
  readonly last?: number;
  readonly links: ReadonlyMap<number, string>;
}

export function pagerOf(root: html.Element): Pager {
  const pager = one(root, '.Z_pages, .Z_list #page');
  const numbered = outermost(pager, 'a').filter((link) => /^\d{1,4}$/.test(text(link)));
  const links = new Map(numbered.map((link) => [Number(text(link)), html.attribute(link, 'href')]));
  const current = Number(text(one(pager, '.active'))) || undefined;
  const stated = Number(/共\s*(\d+)\s*页/.exec(text(pager))?.[1]);
  const next = one(pager, 'a.next[href*="/z/"]') ? (current ?? 1) + 1 : 0;
  return { current, last: stated || Math.max(next, ...links.keys()) || undefined, links };
}
