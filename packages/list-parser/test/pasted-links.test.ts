import { expect, test } from 'vitest';
import { isZiroomUrl } from '../src/urls/cities.ts';
import { parseListingLink, resolveSearchStart } from '../src/urls/pasted-links.ts';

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
  ['807587573', 'No web link'],
  ['https://wh.ziroom.com/z/z2/', 'is a search'],
  ['wh.ziroom.com/x/1.html 和 wh.ziroom.com/x/2.html', 'several'],
  ['wh.ziroom.com/x/1.html和https://wh.ziroom.com/x/2.html', 'several'],
  ['a'.repeat(5000), '4000'],
])('%s is refused with the cause', (pasted, cause) => {
  expect(parseListingLink(pasted).error).toEqual({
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
  expect(resolveSearchStart({ url, city: '北京' }).error.message).toContain('only one');
  expect(resolveSearchStart({}).error.message).toContain('city or url');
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
