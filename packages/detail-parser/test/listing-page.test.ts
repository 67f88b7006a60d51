import { expect, test } from 'vitest';
import * as html from '../src/html.ts';
import { readOwnAddress } from '../src/listing-page.ts';
import { listingIdInPath, listingIdOf, listingUrl } from '../src/listing-url.ts';
import { missingFacts } from '../src/missing-facts.ts';
import { detail, digits, readDetail } from './markup.ts';
import { noSavedSite, savedText } from './saved-site.ts';

const ownAddress = (markup) => readOwnAddress(html.parseHtml(markup).value);

test.each([
  ['/x/807.html', '807'],
  ['/X/807.HTML,', '807'],
  ['/x/807.htmlx', undefined],
  ['/z/x/807.html', undefined],
  ['/x/.html', undefined],
])('the id in the path %s is %s', (path, id) => {
  expect(listingIdInPath(path)).toBe(id);
});

test("a URL's id comes from its path alone", () => {
  expect(listingUrl('sh.ziroom.com', '807')).toBe('https://sh.ziroom.com/x/807.html');
  expect(listingIdOf('https://sh.ziroom.com/x/807.html?a=1#b')).toBe('807');
  expect(listingIdOf('https://sh.ziroom.com/z/?from=/x/807.html')).toBeUndefined();
  expect(listingIdOf('not a URL')).toBeUndefined();
});

test('a page gives its own address, or none', () => {
  const config = '<script>var ZRCONFIG = {"DOMAIN": "//wh.ziroom.com", "invNo": 807};</script>';
  expect(ownAddress(config)).toEqual({ host: 'wh.ziroom.com', listingId: '807' });
  expect(ownAddress(detail())).toEqual({});
});

test.skipIf(noSavedSite)('a saved page gives its own address', () => {
  const address = ownAddress(savedText('pages/detail-sh-2022-whole.html'));
  expect(address).toEqual({ host: 'sh.ziroom.com', listingId: '745530151' });
});

test.each([
  [[], detail()],
  [['rent'], detail({ price: '' })],
  [['rent_unit'], detail({ price: digits(3090, 31.24) })],
  [['area', 'lease'], detail().replace('使用面积', '大小').replace('签约时长', '其他')],
  [['payments'], detail().replace('Z_payWay', 'renamed')],
])('the missing facts are %j', (missing, page) => {
  expect(missingFacts(readDetail(page))).toEqual(missing);
});

test('a rent that is shown but unread is not missing', () => {
  const listing = readDetail(detail(), new Map());
  expect([listing.rent, missingFacts(listing)]).toEqual([null, []]);
});
