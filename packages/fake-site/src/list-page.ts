import { card } from './card.ts';
import { filterBox } from './filter-box.ts';
import { each, page, safe } from './markup.ts';
import type { Catalogue, Query } from './query.ts';
import type { Room } from './room.ts';

const ADVERT =
  '<div class="item"><a href="//special.ziroom.com/promo"><img alt=""></a><h5 class="title">搬家服务</h5></div>';
const SORT_LINKS = [
  { label: '价格', codes: ['2', '3'], ways: ['从低到高', '从高到低'], arrows: ['up', 'down'] },
  { label: '面积', codes: ['5', '4'], ways: ['从大到小', '从小到大'], arrows: ['down', 'up'] },
];

function sortBar(catalogue: Catalogue, query: Query, echoes: boolean): string {
  const { sortMarks, reverseSorts } = catalogue.switches;
  const links = each(SORT_LINKS, ({ label, codes, ways, arrows }) => {
    const now = codes.indexOf(query.sort ?? '');
    const next = now === 0 && reverseSorts ? 1 : 0;
    const mark = now < 0 ? '' : { active: 'active', arrow: arrows[now], none: '' }[sortMarks];
    return `<a class="ico-sort ${mark}" href="${safe(catalogue.href({ ...query, sort: codes[next] }))}" title="点击按${label}${ways[next]}排序">${label}</a>`;
  });
  const href = safe(catalogue.href({ ...query, sort: undefined }));
  return `<div class="option"><a class="${query.sort && sortMarks !== 'none' ? '' : 'active'}" ${echoes ? `href="${href}"` : `href="javascript:;" data-go="${href}"`}>默认排序</a>${links}</div>`;
}

function pager(catalogue: Catalogue, query: Query, pages: number): string {
  const now = query.page ?? 1;
  const link = (to: number, name: string, label: string | number): string =>
    `<a class="${name}" href="${safe(catalogue.href(query, to))}">${label}</a>`;
  const shown = [...new Set([1, now - 1, now, now + 1, now + 2, pages])].filter(
    (number) => number >= 1 && number <= pages,
  );
  return `<div class="Z_pages" id="page">${each(shown, (number) => link(number, number === now ? 'active' : '', number))}
${now < pages ? link(now + 1, 'next', '下一页') : ''}<span>共${pages}页</span><input type="text" class="num" value="1"><input type="button" class="go" value="确定"></div>`;
}

function countSummary(total: number, onPage: number, pages: number): string {
  if (onPage === 0 || pages >= 50) {
    return '';
  }
  return `<div class="summary">已为您找到符合条件的 <span>${total}套</span> 房源</div>`;
}

export function listPage(catalogue: Catalogue, url: URL, inventory: readonly Room[]): string {
  const { town, switches } = catalogue;
  const query = catalogue.parse(url);
  const found = catalogue.find(query, inventory);
  const { rooms, pages } = catalogue.paged(found, query.page);
  const echoes = switches.evidence === 'all' || switches.evidence === 'echo';

  const cards = rooms.map((room) => card(room, catalogue));
  if (switches.adverts) {
    cards.splice(4, 0, ADVERT);
  }
  const lookalikes = switches.recommendations
    ? each(inventory.slice(0, 4), (room) => card(room, catalogue))
    : '';
  const summary = switches.showsCount ? countSummary(found.length, rooms.length, pages) : '';
  const list =
    rooms.length > 0
      ? `<div class="Z_list-box">${cards.join('\n')}</div>${pages > 1 ? pager(catalogue, query, pages) : ''}`
      : `<div class="Z_list-stat Z_list-empty">没有符合条件的房源</div><div class="Z_list-box">${lookalikes}</div>`;
  const config = echoes && {
    URL_REDIRECT_PAGING: catalogue.href(query, '%7Bpage%7D'),
    URL_REDIRECT_RENTAL: catalogue.href({ ...query, band: undefined }),
    URL_REDIRECT_SEARCH: `//${town.host}/z/`,
    page: query.page,
  };
  const body = `<section class="Z_content">${filterBox(catalogue, query, url.searchParams.has('isOpen'))}
<div class="Z_list"><div class="Z_list-filter">${summary}${sortBar(catalogue, query, echoes)}</div>${list}</div>
<div class="Z_recommand">${rooms.length > 0 && rooms.length < 5 ? `<div class="Z_list-box">${lookalikes}</div>` : ''}</div></section>`;
  return page(`${town.name}${query.keyword ?? ''}租房`, town.host, config || {}, body, switches);
}
