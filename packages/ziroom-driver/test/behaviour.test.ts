import { plansOf, tagsShown } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { expectTruthful, failing, must, onEveryBackend, roomUrl } from './harness.ts';

onEveryBackend((start) => {
  const opened = async (switches = {}, where = { city: '杭州' }) => {
    const { site, ziroom } = start(switches);
    return { site, ziroom, search: await must(ziroom.openSearch(where)) };
  };

  test('a new search shows every row, no selection, and no count on a broad list', async () => {
    const { site, search } = await opened();
    expect(search.state).toMatchObject({
      state_version: 1,
      current_url: 'https://hz.ziroom.com/z/?isOpen=1',
      total: null,
    });
    const fields = Object.fromEntries(
      (await must(search.schema())).fields.map((field) => [field.field_id, field]),
    );
    expect(Object.keys(fields).join(' ')).toBe(
      'location area metro rental_type rent features promotion orientation heating lease status sort',
    );
    expect(fields.area).toMatchObject({
      control: 'multi',
      options: ['西湖', '滨江', '拱墅', '余杭'],
      selected: [],
    });
    expect(fields.lease.options).toContain('可短签/<=1个月');
    expect(await expectTruthful(site, search, {})).toMatchObject({
      total_pages: 50,
      capped: true,
      filters_verified: true,
    });
  });

  test('a step loads just its link, with isOpen=1 added, and results load nothing', async () => {
    const { site, search } = await opened({ year: 2023 });
    const outcome = await must(search.select('heating', '独立供暖'));
    expect(outcome).toMatchObject({ applied: true, state_version: 2, dropped_filters: {} });
    await expectTruthful(site, search, { heating: ['独立供暖'] });
    expect(site.pageLoads().slice(1)).toEqual(['https://hz.ziroom.com/z/?p=n2&isOpen=1']);
  });

  test.each([2023, 2026])(
    'conditions build up and come off again, in the wording of %d',
    async (year) => {
      const { site, search } = await opened({ year });
      await must(search.setRange({ min: 1000, max: 6000 }));
      await must(search.select('area', '西湖/古荡'));
      await must(search.select('area', '翠苑'));
      await must(search.select('rental_type', '整租'));
      await must(search.sort('price_desc'));
      const filters = {
        area: ['西湖/翠苑', '西湖/古荡'],
        rental_type: ['整租'],
        rent: { min: 1000, max: 6000 },
        sort: 'price_desc',
      };
      expect(await expectTruthful(site, search, filters, 2)).toMatchObject({
        state_version: 6,
        page: 2,
        filters_verified: true,
      });
      await must(search.select('area', '西湖/翠苑', { selected: false }));
      await must(search.reset('rental_type'));
      await must(search.sort('default'));
      await expectTruthful(site, search, { area: ['西湖/古荡'], rent: filters.rent });
    },
  );

  test('zero results is an applied change, its recommendations are no results, and a restore undoes it', async () => {
    const { site, search } = await opened();
    await must(search.locate('翠苑'));
    const emptied = await must(search.setRange({ min: 50_000 }));
    expect(emptied).toMatchObject({ applied: true, has_results: false, total: 0 });
    expect((await must(search.results())).items).toEqual([]);
    expect(await must(search.restore(emptied.checkpoint))).toMatchObject({
      applied: true,
      state_version: 4,
    });
    expect((await expectTruthful(site, search, { location: '翠苑' })).warnings.join()).toContain(
      'nearness',
    );
  });

  test('a change that the site ignores is a skip, and the tab is back before the reply', async () => {
    const { site, search } = await opened({ ignores: ['heating', 'sort'] });
    const { current_url } = await must(search.select('metro', '2号线'));
    expect(await must(search.select('heating', '独立供暖'))).toMatchObject({
      skipped: true,
      reason: 'page_did_not_retain_option',
      state_version: 2,
    });
    expect(site.pageLoads().at(-1)).toBe(current_url);
    expect((await must(search.sort('area_desc'))).reason).toBe('page_did_not_retain_change');
    expect((await must(search.locate('翠苑'))).reason).toBe('location_mode_conflict');
    await expectTruthful(site, search, { metro: ['2号线'] });
  });

  test('a condition whose row goes is reported, and fails the default verification', async () => {
    const { search } = await opened({}, { url: 'hz.ziroom.com/z/z2-u1-p3/?utm_source=x' });
    expect(search.state.current_filters).toEqual({ rental_type: ['整租'], layout: ['1居'] });
    expect((await must(search.select('rental_type', '合租'))).dropped_filters).toEqual({
      layout: ['1居'],
    });
    expect((await must(search.results())).mismatches).toEqual([
      { field_id: 'layout', expected: ['1居'], actual: [] },
    ]);
  });

  test('links that work by script are clicked, shown or hidden', async () => {
    const { site, search } = await opened({ scriptLinks: ['整租', '优格'] });
    await must(search.select('rental_type', '整租'));
    await must(search.results({ page: 2 }));
    await must(search.select('style', '整租4.0/优格'));
    await expectTruthful(site, search, { rental_type: ['整租'], style: ['整租4.0/优格'] });
  });

  test('a keyword stays text in the address', async () => {
    const { search } = await opened();
    const keyword = `拦截 a&sort=2#"<b>'%`;
    expect(await must(search.locate(keyword))).toMatchObject({
      current_filters: { location: keyword },
      has_results: false,
    });
    expect(Object.keys(search.state.current_filters)).toEqual(['location']);
  });

  test('of two changes sent at once with one version, the second conflicts', async () => {
    const { search } = await opened();
    const both = await Promise.all(
      ['南', '北'].map((option) => search.select('orientation', option, { expectedVersion: 1 })),
    );
    expect(
      both.map((result) =>
        result.match(
          (outcome) => outcome.state_version,
          (error) => error.code,
        ),
      ),
    ).toEqual([2, 'version_conflict']);
    expect((await failing(search.results({ page: 51 }))).code).toBe('invalid_argument');
    expect([await must(search.close()), await must(search.close())]).toEqual([
      { closed: true },
      { closed: false },
    ]);
    expect((await failing(search.schema())).code).toBe('session_not_found');
  });

  test.each([2023, 2026])('a listing of %d is read with its real monthly cost', async (year) => {
    const { site, ziroom } = start({ year });
    const { room, url } = roomUrl(
      site,
      ({ promoRent, others, walk }) => promoRent && walk && others?.includes('空'),
    );
    const { listing, report_markdown } = await must(ziroom.getListing(url));
    expect(listing).toMatchObject({
      city: '武汉',
      community: room.community,
      district: `${room.spot.district}区`,
      rent: room.rent,
      area: room.area,
      floor: room.floor,
      status: room.status,
      tags: tagsShown(room, site.switches),
      facilities: ['床', '衣柜', '空调', '洗衣机'],
      metro: { station: room.spot.station, distance_m: room.walk },
      payments: plansOf(room).map(({ plan, rent, fee }) => ({
        plan,
        rent,
        service: fee,
        monthly_total: rent + fee,
      })),
      roommates: room.others.map((who, index) =>
        who === '空' ? { occupied: false, rent: room.otherRooms[index].rent } : { gender: who },
      ),
    });
    expect(report_markdown).toContain(`每月实付 ${listing.payments[1].monthly_total} 元`);
    expect((await failing(ziroom.getListing('wh.ziroom.com/x/1.html'))).code).toBe(
      'listing_not_found',
    );
  });
});
