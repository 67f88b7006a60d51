// The list reader on saved real pages, and on those pages edited into states that nobody saved.

import { toFilters } from '@ziroom/core';
import { addSort, classifyPage, initialSortCodes, readListPage } from '@ziroom/list-parser';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../core/test/words.ts';
import {
  finishWithSavedSprites,
  noSavedSite,
  savedSprite,
  savedText,
} from '../../detail-parser/test/saved-site.ts';

import { inMemory, must } from './harness.ts';

const XIHU = 'https://hz.ziroom.com/z/d330106/';

function read(html: string, url = XIHU) {
  const { kind, root } = classifyPage({ url, status: 200, html });
  const page = readListPage(root, url);
  const { items } = finishWithSavedSprites(page.cards);
  const sorted = addSort(page, items, initialSortCodes()).page;
  return { ...sorted, kind, items, filters: toFilters(sorted.view.conditions) };
}

describe.skipIf(noSavedSite)('saved pages', () => {
  const xihu = () => savedText('pages/list-hz-2023-xihu.html');
  const active = (label) => (html) =>
    html.replace(new RegExp(`class="([^"]*)"([^>]*>\\s*${label}\\s*</a>)`), 'class="$1 active"$2');
  const chips =
    (...labels) =>
    (html) =>
      html.replace(
        /(class="f-res">[\s\S]*?class="ct">)/,
        `$1${labels.map((label) => `<a href="${XIHU}">${label}</a>`).join('')}`,
      );
  const echo = (address) => (html) => html.replace('d330106-p%7Bpage%7D/"', `${address}"`);

  test.each([
    [
      'list-hz-2023.html',
      'https://hz.ziroom.com/z/',
      {},
      { total: null, totalPages: 50, capped: true },
    ],
    [
      'list-hz-2023-xihu.html',
      XIHU,
      { area: ['西湖'] },
      { total: 1376, totalPages: 46, capped: false },
    ],
    [
      'list-sh-2022-whole-4000to8000.html',
      'https://sh.ziroom.com/z/z2-r0/?cp=4000TO8000',
      { rental_type: ['整租'], rent: { min: 4000, max: 8000 } },
      { capped: true },
    ],
  ])('%s', (file, url, filters, facts) => {
    const page = read(savedText(`pages/${file}`), url);
    expect(page.filters).toEqual(filters);
    expect(page).toMatchObject({ kind: 'results', ...facts, caveats: [] });
    expect(page.items).toHaveLength(29);
    expect(page.view.fields.filter(({ id }) => !/^[a-z_]+$/.test(id))).toEqual([]);
  });

  test.each(['detail-sh-2022-whole.html', 'detail-bj-2019-shared.html'])(
    '%s is a listing, for all its recommendations',
    (file) => {
      expect(classifyPage({ url: XIHU, status: 200, html: savedText(`pages/${file}`) }).kind).toBe(
        'listing',
      );
    },
  );

  test.each([
    ['a class', active('翠苑'), { area: ['西湖/翠苑'] }],
    ['a chip', chips('翠苑'), { area: ['西湖/翠苑'] }],
    ['a second chip of the same name', chips('西湖'), { area: ['西湖/西湖'] }],
    [
      'the echo',
      echo('d330106-b611100112%7C611100177-p%7Bpage%7D/'),
      { area: ['西湖/翠苑', '西湖/古荡'] },
    ],
    ['one chip for two options', chips('南,东'), { orientation: ['南', '东'] }],
    [
      'the echo of a multi row',
      echo('d330106-p%7Bpage%7D/?p=g2|1-y21'),
      { orientation: ['南', '东'], promotion: ['人人享自如特惠'] },
    ],
    ['a chip for a folded child', chips('1-2个月'), { lease: ['可短签/1-2个月'] }],
    ['a band', active('1000-1500元'), { rent: { min: 1000, max: 1500 } }],
    ['a price chip', chips('0-4500元'), { rent: { min: 0, max: 4500 } }],
    ['the echo of a sort', echo('d330106-p%7Bpage%7D/?sort=5'), { sort: 'area_desc' }],
    [
      'an arrow',
      (html) => html.replace('class="ico-sort"', 'class="ico-sort down"'),
      { sort: 'price_desc' },
    ],
  ])('%s is evidence', (_, edit, filters) => {
    const page = read(edit(xihu()));
    expect({ filters: page.filters, caveats: page.caveats }).toEqual({
      filters: { area: ['西湖'], ...filters },
      caveats: [],
    });
  });

  test('the address bar is no evidence', () => {
    expect(
      read(xihu(), 'https://hz.ziroom.com/z/z2-d330106/?sort=2&qwd=x&cp=1TO2&p=g2').filters,
    ).toEqual({
      area: ['西湖'],
    });
  });

  test('a chip that fits no row is a warning', () => {
    expect(read(chips('通勤30分钟')(xihu())).caveats.map(inEnglish)).toEqual([
      expect.stringContaining('通勤30分钟'),
    ]);
  });

  test('cards beside the empty marker, or after a heading that recommends, are no results', () => {
    expect(
      read(
        xihu().replace(
          '<div class="Z_list-box">',
          '<div class="Z_list-stat Z_list-empty"></div>$&',
        ),
      ),
    ).toMatchObject({ kind: 'empty', items: [], total: 0 });
    expect(
      read(xihu().replace(/<div class="item"\s+data-location\s*="4"/, '<h3>为您推荐</h3>$&')).items,
    ).toHaveLength(3);
  });
});

describe.skipIf(noSavedSite)('one-call tools on saved pages', () => {
  const PAGES = {
    '/z/z2-r0/': 'list-sh-2022-whole-4000to8000',
    '/x/745530151.html': 'detail-sh-2022-whole',
    '/x/62409339.html': 'detail-bj-2019-shared',
  };
  const answer = ({ url }) => {
    const page = PAGES[new URL(url).pathname];
    const body = page ? savedText(`pages/${page}.html`) : url.endsWith('.png') && savedSprite(url);
    return body ? { status: 200, body } : { status: 404 };
  };
  const onSavedPages = () => inMemory({}, {}, {}, { answer }).ziroom;

  test('自如寓 are left out, and a ranking whose sort did not hold is only of the cards read', async () => {
    const request = {
      url: 'https://sh.ziroom.com/z/z2-r0/?cp=4000TO8000',
      rules: { exclude_top_floor: true },
      rank_by: 'rent',
      max_pages: 1,
    };
    const reply = await must(onSavedPages().searchListings(request));
    expect(reply).toMatchObject({
      ranking: 'rent: best of 29 read',
      filters_verified: true,
      coverage: { removed: { kinds: 20, exclude_top_floor: 1 }, complete: false },
    });
    expect(reply.items.map((item) => item.rent)).toEqual(
      reply.items.map((item) => item.rent).sort(),
    );
    expect(reply.items).toHaveLength(8);
  });

  test('a comparison says which costs could not be read, and ranks none of them', async () => {
    const urls = ['sh.ziroom.com/x/745530151.html', 'www.ziroom.com/x/62409339.html'];
    const { report_markdown } = await must(onSavedPages().compareListings({ urls }));
    expect(report_markdown).toContain('| 每月实付（季付） | 5307 元 | 未能读出 |');
    expect(report_markdown).not.toContain('最低');
  });
});
