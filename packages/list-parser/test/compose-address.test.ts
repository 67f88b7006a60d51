// Addresses composed from the links of saved real pages, against the site's own spelling.
import { sameConditions, toConditions, toFilters } from '@ziroom/core';
import { describe, expect, test } from 'vitest';
import { noSavedSite, savedText } from '../../detail-parser/test/saved-site.ts';
import { learnIds, NO_CITY_IDS } from '../src/filters/city-ids.ts';
import { composeAddress, guessConditions } from '../src/filters/compose-address.ts';
import { readListPage } from '../src/list-page.ts';
import { classifyPage } from '../src/page-kinds/classify.ts';
import { findCityByHost } from '../src/urls/cities.ts';

const SHANGHAI = ['list-sh-2022-whole-4000to8000.html', 'sh.ziroom.com', 'z2-r0/?cp=4000TO8000'];
const XIHU = ['list-hz-2023-xihu.html', 'hz.ziroom.com', 'd330106/'];
const WHOLE = { rental_type: ['整租'] };

function idsFrom([file, host, path]) {
  const url = `https://${host}/z/${path}`;
  const { root } = classifyPage({ url, status: 200, html: savedText(`pages/${file}`) });
  return learnIds(NO_CITY_IDS, readListPage(root, url));
}

describe.skipIf(noSavedSite)('from saved pages', () => {
  test.each([
    [SHANGHAI, { ...WHOLE, layout: ['2居', '1居'] }, 'z2-u14|13/'],
    [SHANGHAI, { ...WHOLE, orientation: ['南', '东', '西'] }, 'z2/?p=g2|1|3'],
    [SHANGHAI, { ...WHOLE, style: ['整租4.0/清语'], floor_area: ['40㎡以下'] }, 'z2/?p=v15-f7-a0'],
    [
      SHANGHAI,
      { rent: { min: 4000, max: 8000 }, area: ['静安'], ...WHOLE },
      'z2-d310106-r0/?cp=4000TO8000',
    ],
    [XIHU, { area: ['西湖/翠苑', '西湖/西湖'] }, 'd330106-b611100112|611101323/'],
    [XIHU, { metro: ['2号线'], features: ['有电梯'] }, 's101079/?p=x14'],
    [XIHU, { location: 'a&b#' }, '?qwd=a%26b%23'],
  ])('%#: the address of a search, and back', (page, filters, path) => {
    const ids = idsFrom(page);
    const { url, rest } = composeAddress(findCityByHost(page[1]), ids, toConditions(filters));
    expect([url, rest.size]).toEqual([`https://${page[1]}/z/${path}`, 0]);
    expect(sameConditions(guessConditions(ids, url), toConditions(filters))).toBe(true);
  });

  test('values joined by %7C are read like those joined by |', () => {
    const guess = guessConditions(idsFrom(SHANGHAI), 'https://sh.ziroom.com/z/z2-u14%7C13/');
    expect(toFilters(guess)).toEqual({ ...WHOLE, layout: ['1居', '2居'] });
  });

  test('a child that no page has shown leads to its parent first', () => {
    const wanted = toConditions({ area: ['滨江/长河'] });
    expect(composeAddress(findCityByHost(XIHU[1]), idsFrom(XIHU), wanted)).toMatchObject({
      url: 'https://hz.ziroom.com/z/d330108/',
      rest: wanted,
      showsMore: true,
    });
  });
});
