import * as html from '@ziroom/detail-parser/html';
import {
  addSort,
  droppedParameters,
  ignoredParts,
  initialSortCodes,
  isSortPart,
  readListPage,
} from '@ziroom/list-parser';
import { expect, test } from 'vitest';

const LIST = 'https://wh.ziroom.com/z/';

/** A page at `query`, whose pager repeats `repeated`. */
function pageAt(query: string, repeated: string, more = '') {
  const markup = `${more}<div class="Z_pages"><a href="${LIST}p2/${repeated}">2</a></div>`;
  return readListPage(html.parseHtml(markup)._unsafeUnwrap(), LIST + query);
}

test('a foreign parameter is dropped when the start page kept it and a later one does not', () => {
  const start = pageAt('?c=30&other=1&qwd=湖滨', '?c=30&qwd=湖滨');
  expect(droppedParameters(start, pageAt('', ''))).toEqual(['c=30']);
  expect(droppedParameters(start, pageAt('?c=30', ''))).toEqual(['c=30']);
  expect(droppedParameters(start, pageAt('?c=45', '?c=45'))).toEqual(['c=30']);
  expect(droppedParameters(start, pageAt('?c=30', '?c=30'))).toEqual([]);
});

test('of the ignored parts, only the sort is a sort part', () => {
  const parts = ignoredParts(`${LIST}u14%7C15/?sort=2&sorted=1&qwd=sort`, pageAt('', ''));
  expect(parts).toEqual(['u14', 'u15', 'sort=2', 'qwd=sort', 'sorted=1']);
  expect(parts.filter(isSortPart)).toEqual(['sort=2']);
});

test('sort codes that a page explains are returned, and the known ones are left alone', () => {
  const link = `<a href="${LIST}?sort=3" title="从高到低">价格</a>`;
  const page = pageAt('', '', `<div class="Z_list-filter"><p class="option">${link}</p></div>`);
  const codes = initialSortCodes();
  const withDefault = { ...page, sortBar: [{ label: '默认排序', active: true }, ...page.sortBar] };
  expect(addSort(withDefault, [], codes).learntCodes).toEqual(new Map([['3', 'price_desc']]));
  expect(codes).toEqual(initialSortCodes());
});
