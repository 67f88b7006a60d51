import { expect, test } from 'vitest';
import { shown } from '../../core/test/words.ts';
import { isZiroomUrl } from '../src/urls/cities.ts';
import {
  holdsSearchLink,
  parseListingLink,
  resolveSearchStart,
  splitListingLinks,
} from '../src/urls/pasted-links.ts';

test.each([
  'http://wh.ziroom.com/x/807587573.html',
  'wh.ziroom.com/x/807587573.html',
  '//wh.ziroom.com/x/807587573.html',
  ' HTTPS://WH.ZIROOM.COM/x/807587573.html?query_session_id=1&utm_source=wx#areacheck\r\n',
  '【自如】我看中了这套：https://wh.ziroom.com/x/807587573.html，你觉得呢？',
  '看看这个wh.ziroom.com/x/807587573.html怎么样',
  '链接:wh.ziroom.com/x/807587573.html',
  'Link:https://wh.ziroom.com/x/807587573.html',
  '友家7.0https://wh.ziroom.com/x/807587573.html',
  '[这套](https://wh.ziroom.com/x/807587573.html)',
  '<https://wh.ziroom.com/x/807587573.html>.',
  'ｈｔｔｐｓ：／／wh.ziroom.com/x/８０７５８７５７３.html',
  'https://m.ziroom.com/WH/room/61196097.html?inv_no=807587573',
  'http://wh.ziroom.com/z/vr/807587573.html',
  'metaverse.ziroom.com/pano-vr?inv_no=807587573 wh.ziroom.com/x/807587573.html',
])('%j is the listing', (pasted) =>
  expect(parseListingLink(pasted).value?.url).toBe('https://wh.ziroom.com/x/807587573.html'),
);

test('Beijing is at www, and an id of any length stays whole', () => {
  expect(parseListingLink('bj.ziroom.com/x/01104450762960740353.html').value).toMatchObject({
    url: 'https://www.ziroom.com/x/01104450762960740353.html',
    id: '01104450762960740353',
  });
});

test.each([
  ['https://www.ziroomapartment.com/houseType/getDetail/2c92.html', '自如寓'],
  ['http://m.ziroom.com/BJ/room/62409339.html', 'mobile link'],
  ['https://ziroom.com.example.test/x/1.html', 'not a Ziroom host'],
  ['https://example.test/?to=https://wh.ziroom.com/x/1.html', 'not a Ziroom host'],
  ['https://wh.ziroom.com@example.test/x/1.html', 'No web link'],
  ['file://wh.ziroom.com/x/1.html', 'No web link'],
  ['807587573', 'which city'],
  ['https://metaverse.ziroom.com/pano-vr?inv_no=807587573', 'which city'],
  ['https://example.test/pano-vr?inv_no=807587573', 'not a Ziroom host'],
  ['3000', 'No web link'],
  ['电话 13800000000', 'No web link'],
  ['编号 WHZRGY081800001_02', 'not the id in its link'],
  [2 ** 64, 'as text'],
  ['807587573 807587574', 'several'],
  ['wh.ziroom.com/x/1.html,wh.ziroom.com/x/2.html', 'several'],
  ['wh.ziroom.com/x/1.html sh.ziroom.com/x/1.html', 'several'],
  ['https://wh.ziroom.com/z/z2/', 'is a search'],
  ['wh.ziroom.com/x/1.html 和 wh.ziroom.com/x/2.html', 'several'],
  ['wh.ziroom.com/x/1.html和https://wh.ziroom.com/x/2.html', 'several'],
  ['a'.repeat(5000), '4000'],
])('%s is refused with the cause', (pasted, cause) => {
  expect(shown(parseListingLink(pasted).error)).toEqual({
    code: 'invalid_argument',
    message: expect.stringContaining(cause),
  });
});

test('a search link starts at its first page, without tracking', () => {
  const url =
    '搜索：http://sh.ziroom.com/z/z2-u14|13-p3/?qwd=禧悦(一期)&utm_source=x&cp=0TO3000#list';
  expect(decodeURI(resolveSearchStart({ url }).value.url)).toBe(
    'https://sh.ziroom.com/z/z2-u14|13/?qwd=禧悦(一期)&cp=0TO3000',
  );
  expect(shown(resolveSearchStart({ url, city: '北京' }).error).message).toContain('only one');
  expect(shown(resolveSearchStart({}).error).message).toContain('city or url');
});

test("only https on Ziroom's hosts is ever opened", () => {
  const foreign = [
    'http://wh.ziroom.com/',
    'https://notziroom.com/',
    'https://ziroom.com.example.test/',
    'https://wh.ziroom.com:8443/',
    'https://u@wh.ziroom.com/',
  ];
  expect([...foreign, 'https://static8.ziroom.com/a.png'].filter(isZiroomUrl)).toEqual([
    'https://static8.ziroom.com/a.png',
  ]);
});

test.each([
  807587573,
  ' ８０７５８７５７３\r\n',
  '房源编号：807587573',
  'ID: 807587573',
  '"807587573"',
  '/x/807587573.html',
  '807587573.html',
  'https://hot.ziroom.com/zrk_rent_cn/pages/detail/main?house_id=6001234&inv_no=807587573&a=1',
  '快来看 https://hot.ziroom.com/app/#/detail?invNo=807587573，不错',
  'https://metaverse.ziroom.com/pano-vr?zrVrId=1657&amp;inv_no=807587573&inv_no=807587573',
])('%j takes its city from the argument', (pasted) => {
  expect(parseListingLink(pasted, '武汉市').value?.url).toBe(
    'https://wh.ziroom.com/x/807587573.html',
  );
  expect(shown(parseListingLink(pasted, ' ').error).message).toContain('which city');
  expect(shown(parseListingLink(pasted, '西安').error).message).toContain('no site for "西安"');
  expect(holdsSearchLink(String(pasted))).toBe(false);
});

test("a listing link's own city wins", () => {
  expect(parseListingLink('wh.ziroom.com/x/1.html', '北京').value.city.name).toBe('武汉');
});

test.each([
  ['https://m.ziroom.com/bj/z/?qwd=西二旗', undefined, 'https://www.ziroom.com/z/?qwd=西二旗'],
  ['m.ziroom.com/WH/z/p2/?qwd=光谷&utm_source=x', '武汉', 'https://wh.ziroom.com/z/?qwd=光谷'],
  ['m.ziroom.com/z/?qwd=光谷', '武汉', 'https://wh.ziroom.com/z/?qwd=光谷'],
])('the mobile search %s is a search of the website', (url, city, expected) => {
  expect(decodeURI(resolveSearchStart({ url, city }).value.url)).toBe(expected);
  expect(holdsSearchLink(url)).toBe(true);
});

test.each([
  ['m.ziroom.com/bj/z/z2/?qwd=西二旗', 'has filters', true],
  ['m.ziroom.com/bj/z/?qwd=西二旗&price=0,3000', 'has filters', true],
  ['m.ziroom.com/z/?qwd=西二旗', 'which city', true],
  ['www.ziroom.com/z/vr/62409339.html', 'is a listing', false],
])('%s starts no search', (url, cause, isMeantAsSearch) => {
  expect(shown(resolveSearchStart({ url }).error).message).toContain(cause);
  expect(holdsSearchLink(url)).toBe(isMeantAsSearch);
});

test.each([',', ' ', '，', '、', '\r\n'])('listings joined by %j are parted', (separator) => {
  const links = ['wh.ziroom.com/x/1.html', 'sh.ziroom.com/x/2.html'];
  expect(splitListingLinks(links.join(separator))).toEqual(links.map((link) => `https://${link}`));
  const ids = ['807587573', '807587574'];
  expect(splitListingLinks(ids.join(separator))).toEqual(ids);
});

test('share text with one listing is not parted', () => {
  const text = '看看 wh.ziroom.com/x/1.html 下载 app.ziroom.com';
  expect(splitListingLinks(text)).toEqual([text]);
});
