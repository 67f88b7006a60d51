import { expect, test } from 'vitest';
import { parseListingLink, resolveSearchStart } from '../src/urls/pasted-links.ts';

const MOBILE = 'https://m.ziroom.com/BJ/room/61234567.html';
const problem = (pasted) => parseListingLink(pasted)._unsafeUnwrapErr().note;

test.each([
  [`【自如】我看到一间不错的房子：合租·青禾苑东区3居室-南卧 ${MOBILE}`, '青禾苑东区', '北京'],
  [`快来看看自如友家·望岚2号院·4居室-05卧，2890元/月${MOBILE}`, '望岚2号院', '北京'],
  ['整租 · 新城681室1厅-南 https://hot.ziroom.com/share?code=ab', '新城68', undefined],
  ['【青禾苑3居室-02卧】 https://s.ziroom.com/ab12', '青禾苑', undefined],
  ['#小程序://自如/合租·青禾苑3居室-02卧/ab12', '青禾苑', undefined],
  [`小区：青禾苑，月租2800 ${MOBILE}`, '青禾苑', '北京'],
])('%s is answered with a search', (pasted, community, city) => {
  expect(problem(pasted)).toMatchObject({ code: 'link_only_names_community', community, city });
});

test.each([
  [`我在自如看到一套3居室 ${MOBILE}`, 'link_is_mobile'],
  ['合租·青禾苑3居室 https://example.com/1', 'link_host_foreign'],
  ['合租·青禾苑3居室 https://hot.ziroom.com/detail?inv_no=700000001', 'link_names_no_city'],
  ['https://ditu.ziroom.com/map?city=110000', 'link_is_map'],
])('%s is refused as %s', (pasted, code) => expect(problem(pasted).code).toBe(code));

test('the map is no search either', () => {
  const { note } = resolveSearchStart({ url: 'ditu.ziroom.com/map' })._unsafeUnwrapErr();
  expect(note.code).toBe('link_is_map');
});
