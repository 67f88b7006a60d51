// Finding rooms in the web app, in a real browser: the form, the reading, and the controls.
import type { SearchRequest, Ziroom } from '@ziroom/driver';
import { FakeSite } from '@ziroom/driver/fake';
import { lacks } from '@ziroom/driver/testing';
import type { Locator, Page } from 'playwright';
import { describe, expect, it } from 'vitest';
import { expectAccessible, useWebApp } from './web-harness.ts';

const COMMUTE = [{ to: '西二旗', max_minutes: 30 }];
const SHARED = { rental_type: ['合租'], rent: { max: 3500 } };
const REQUEST = { city: '北京', filters: SHARED, commute: COMMUTE } satisfies SearchRequest;

function pathOf(request: SearchRequest): string {
  return `/?${new URLSearchParams({ q: JSON.stringify(request) })}`;
}

function smallSite(): FakeSite {
  return new FakeSite({ roomsACity: 400 });
}

function countLists(site: FakeSite): number {
  return site.pageLoads().filter((url) => url.includes('/z/')).length;
}

function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

function matchCards(page: Page): Locator {
  return page.locator('.search-matches article');
}

/** The diagram's surface takes the click, and not the shape under the pointer. */
function clickOn(shape: Locator): Promise<void> {
  return shape.click({ force: true });
}

/** What the tools find for the same conditions. */
async function search(ziroom: Ziroom, request: SearchRequest) {
  const { items, coverage } = (
    await ziroom.searchListings({ ...request, limit: 300 })
  )._unsafeUnwrap();
  expect(items.length).toBe(coverage.matched);
  return items;
}

async function expectTotal(page: Page, count: number): Promise<void> {
  await page.getByRole('heading', { name: `共 ${count} 套` }).waitFor();
}

/** Until the reading has ended, and every pick has its real cost. */
async function settle(page: Page): Promise<void> {
  await page.getByRole('heading', { name: /^共 \d+ 套/ }).waitFor();
  const picks = page.locator('.search-picks article');
  await picks.first().waitFor();
  await picks.filter({ hasText: '每月实付未知' }).first().waitFor({ state: 'detached' });
}

/** Serves pages until some have had rooms of the search, and then gives this fault. */
function failPartWay(site: FakeSite, fault: 'hang' | 'verification' | 'forbidden'): void {
  let sortedPages = 0;
  site.fault = (url) => {
    sortedPages += url.searchParams.has('sort') ? 1 : 0;
    return sortedPages > 3 ? fault : undefined;
  };
}

describe.skipIf(lacks('a browser'))('finding rooms in the web app', () => {
  const openApp = useWebApp();

  it.each([
    { width: 1280, colorScheme: 'light' },
    { width: 390, colorScheme: 'dark' },
  ] as const)('searches by keyboard alone at $width px, $colorScheme', async (screen) => {
    const { page, ziroom, openAnother } = await openApp({ ...screen, site: smallSite() });
    await page.getByText('房源和租金都是虚构的').waitFor();
    await button(page, '图上选').and(page.locator(':enabled')).waitFor();
    const { keyboard } = page;
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await keyboard.press('Tab');
    await keyboard.press('Tab');
    await keyboard.type('xeq');
    await page.getByRole('option', { name: '西二旗' }).waitFor();
    await expectAccessible(page);
    for (const key of ['Enter', 'Tab', 'Tab', '3', '0', 'Tab', 'Tab', 'Tab', ...'3500', 'Enter']) {
      await keyboard.press(key);
    }
    await settle(page);

    const expected = await search(ziroom, REQUEST);
    await expectTotal(page, expected.length);
    expect(await matchCards(page).count()).toBeLessThan(expected.length);
    expect(await matchCards(page).first().textContent()).toContain(`${expected[0]?.rent} 元`);
    const pick = page.locator('.search-picks article').first();
    const url = (await pick.getAttribute('data-url')) ?? '';
    const urls = [url, ...expected.map((item) => item.url).filter((each) => each !== url)];
    const { listings } = (await ziroom.compareListings({ urls: urls.slice(0, 2) }))._unsafeUnwrap();
    expect(await pick.textContent()).toContain(`每月实付 ${listings[0]?.monthly_total} 元`);
    expect(await pick.locator('.why').textContent()).toContain('最便宜');
    await expectAccessible(page);

    await expectTotal(await openAnother(), expected.length);
  });

  it('takes a map link and a click on the diagram, and explains a place it cannot find', async () => {
    const { page, openAnother } = await openApp({ site: smallSite(), colorScheme: 'dark' });
    await button(page, '开始找房').click();
    await page.getByText('请填写上班地点').waitFor();
    const first = page.getByRole('combobox', { name: '上班地点', exact: true });
    await first.fill('没有这个地方');
    await button(page, '开始找房').click();
    await page.locator('.shell-error', { hasText: '没有这个地方' }).waitFor();
    await expectAccessible(page);

    await first.fill('https://uri.amap.com/marker?position=116.306,40.044&name=某某大厦');
    await page.getByRole('button', { name: '再加一个上班地点' }).click();
    await button(page, '图上选').last().click();
    await clickOn(page.getByRole('dialog').locator('svg').getByText('五道口'));
    await page.getByLabel('出行方式').last().selectOption('bike_metro');
    await button(page, '开始找房').click();
    await settle(page);
    const conditions = '地铁到某某大厦 40 分钟内骑车加地铁到五道口 40 分钟内预算不限合租';
    expect(await page.getByLabel('搜索条件').textContent()).toBe(conditions);
    expect(await page.getByRole('slider', { name: /^到/ }).count()).toBe(2);
    expect(await (await openAnother()).getByLabel('搜索条件').textContent()).toBe(conditions);
  });

  it("opens on an agent's last search, and shows the conditions that the form lacks", async () => {
    const request = { ...REQUEST, rules: { min_area: 10, required_tags: ['独立阳台'] } };
    const { page, ziroom } = await openApp({
      site: smallSite(),
      prepare: (app) => app.ziroom.searchListings(request),
    });
    await expectTotal(page, (await search(ziroom, request)).length);
    expect(await page.getByRole('slider', { name: '面积' }).inputValue()).toBe('10');
    await button(page, '修改条件').click();
    await button(page, '去掉 必须有的标签：独立阳台').click();
    await button(page, '开始找房').click();
    await expectTotal(page, (await search(ziroom, { ...REQUEST, rules: { min_area: 10 } })).length);
  });

  it('shows rooms as they are read, and goes on after a stop and after a block', async () => {
    const site = new FakeSite();
    failPartWay(site, 'hang');
    const { page, ziroom } = await openApp({ site, path: pathOf(REQUEST), width: 390 });
    await matchCards(page).first().waitFor();
    await page.getByText(/已读 \d+ 页，大约还要/).waitFor();
    await button(page, '停止').click();
    await page.getByText('已停止，还没读完').waitFor();
    await page.getByRole('heading', { name: '不是全部' }).waitFor();
    await expectAccessible(page);

    site.fault = () => 'server_error';
    await button(page, '继续读取').click();
    await page.getByRole('alert').getByText('没能读完。下面只是已经读到的一部分').waitFor();
    await page.getByRole('heading', { name: '不是全部' }).waitFor();

    site.fault = () => undefined;
    await button(page, '继续读取').click();
    await settle(page);
    await expectTotal(page, (await search(ziroom, REQUEST)).length);
  });

  it('never shows a block as no rooms', async () => {
    const site = smallSite();
    site.fault = () => 'forbidden';
    const { page } = await openApp({ site, path: pathOf(REQUEST), ziroom: { headless: true } });
    await page.getByRole('alert').getByText('还没有读到房源，这不代表没有').waitFor();
    expect(await page.locator('main').textContent()).not.toMatch(/没有符合|0 套/);
    await expectAccessible(page);
  });

  it("explains the site's check, and goes on after it unasked", async () => {
    const site = new FakeSite();
    failPartWay(site, 'verification');
    const { page, ziroom } = await openApp({
      site,
      path: pathOf(REQUEST),
      ziroom: { headless: false },
    });
    await page.getByText('自如网站要确认你不是机器人').waitFor();
    await page.getByRole('heading', { name: '不是全部' }).waitFor();
    site.fault = () => undefined;
    // Any load that succeeds shows that the check has been passed.
    await ziroom.searchListings({ city: '上海', limit: 1 });
    await settle(page);
    await expectTotal(page, (await search(ziroom, REQUEST)).length);
  });

  it('narrows with no page load, and keeps the search over Reload and Back', async () => {
    const { page, site, ziroom } = await openApp({ path: pathOf(REQUEST) });
    await settle(page);
    const filters = { ...SHARED, rent: { max: 3450 } };
    const cheaper = await search(ziroom, { ...REQUEST, filters });
    const lower = await search(ziroom, { ...REQUEST, filters, rules: { exclude_top_floor: true } });
    const loads = site.pageLoads().length;
    const listsLoaded = countLists(site);

    await page.getByRole('slider', { name: '租金' }).press('ArrowLeft');
    await expectTotal(page, cheaper.length);
    await page.getByText(`剩 ${cheaper.length} 套，筛掉`).waitFor();
    await page.getByRole('checkbox', { name: `不要顶层 ${lower.length} 套` }).press('Space');
    await expectTotal(page, lower.length);
    expect(site.pageLoads().length).toBe(loads);

    await matchCards(page).nth(11).scrollIntoViewIfNeeded();
    const link = matchCards(page).nth(20).locator('.card-link');
    await link.focus();
    const top = await page.evaluate('scrollY');
    await page.keyboard.press('Enter');
    await page.waitForURL(/\/room\//);
    await expect.poll(() => page.evaluate('scrollY')).toBe(0);
    await page.goBack();
    await link.and(page.locator(':focus')).waitFor();
    expect(await page.evaluate('scrollY')).toBe(top);
    expect(countLists(site)).toBe(listsLoaded);

    await page.reload();
    await expectTotal(page, lower.length);
    expect(await page.getByRole('slider', { name: '租金' }).inputValue()).toBe('3450');
  });

  it('links the cards, the diagram and the plot', async () => {
    const { page, ziroom } = await openApp({
      site: smallSite(),
      path: pathOf(REQUEST),
      colorScheme: 'dark',
    });
    await settle(page);
    const there = (await search(ziroom, REQUEST)).filter(({ metro }) => metro?.station === '龙泽');
    const card = matchCards(page).nth(1);
    await card.locator('.card-link').focus();
    const name = (await card.locator('h3').textContent()) ?? '';
    await page.locator('.search-diagrams').getByText(name).first().waitFor();
    await expectAccessible(page);
    await clickOn(page.locator('[data-station=龙泽] rect').first());
    await expectTotal(page, there.length);
    await button(page, '不再只看龙泽').click();
    await page.getByRole('radio', { name: '散点图' }).check();
    await page.getByRole('application', { name: '散点图' }).press('ArrowUp');
    const pointed = (await page.locator('.diagrams-room-name').textContent()) ?? '';
    await page.locator('.search-pointed article.chosen', { hasText: pointed }).waitFor();
    await expectAccessible(page);
    await page.reload();
    await page.getByRole('radio', { name: '散点图', checked: true }).waitFor();
  });

  it('says what going wider will read, and reads it only when told to', async () => {
    const { page, site, ziroom } = await openApp({
      site: smallSite(),
      path: pathOf(REQUEST),
      width: 390,
    });
    await settle(page);
    const before = (await page.locator('#search-matches-title').textContent()) ?? '';
    const loads = site.pageLoads().length;
    await button(page, '筛选').click();
    await page.getByRole('slider', { name: '租金' }).fill('4500');
    await page.locator('.search-wider p', { hasText: /还没算进来。.*\d+/ }).waitFor();
    expect(await page.locator('#search-matches-title').textContent()).toContain('不是全部');
    expect(site.pageLoads().length).toBe(loads);
    await expectAccessible(page);

    await button(page, '读取这些房源').click();
    await settle(page);
    const wider = { ...REQUEST, filters: { ...SHARED, rent: { max: 4500 } } };
    await expectTotal(page, (await search(ziroom, wider)).length);
    await page.goBack();
    await page.getByRole('heading', { name: before }).waitFor();
  });

  it('offers relaxations as buttons, which give as many rooms as they say', async () => {
    const site = smallSite();
    for (const room of site.rooms('北京')) {
      Object.assign(room, { rent: Math.max(room.rent, 2600), promoRent: undefined, daily: false });
    }
    const tooCheap = { ...REQUEST, filters: { ...SHARED, rent: { max: 2400 } } };
    const { page } = await openApp({ site, path: pathOf(tooCheap) });
    async function takeFirstRelaxation(): Promise<void> {
      await page.getByRole('heading', { name: '没有符合这些条件的房源' }).waitFor();
      const relaxation = button(page, /有 \d+ 套$/).first();
      const promised = /(\d+) 套$/.exec((await relaxation.textContent()) ?? '')?.[1];
      await relaxation.press('Enter');
      await expectTotal(page, Number(promised));
    }
    await takeFirstRelaxation();

    await page.getByRole('slider', { name: '走到地铁' }).press('Home');
    await expectAccessible(page);
    await takeFirstRelaxation();
  });

  it('refreshes, and keeps the earlier rooms if that fails', async () => {
    const { page, site, ziroom } = await openApp({ site: smallSite(), path: pathOf(REQUEST) });
    await settle(page);
    await page.getByText('刚刚读取的数据').waitFor();
    const before = await search(ziroom, REQUEST);
    const rooms = site.rooms('北京');
    rooms.splice(
      rooms.findIndex(({ id }) => id === before.at(-1)?.listing_id),
      1,
    );

    site.fault = () => 'server_error';
    await button(page, '刷新').click();
    await page.getByRole('alert').getByText('下面仍是刷新前的房源').waitFor();
    await expectTotal(page, before.length);
    site.fault = () => undefined;
    await page.getByRole('alert').getByRole('button').first().click();
    await expectTotal(page, before.length - 1);
  });

  it('drops a room that its own page showed to be gone, and takes a newer rent, with no list loaded', async () => {
    const site = smallSite();
    const { page, ziroom } = await openApp({ site, path: pathOf(REQUEST) });
    await settle(page);
    const items = await search(ziroom, REQUEST);
    const rooms = site.rooms('北京');
    const [gone, cheaper] = items.map((item) => rooms.find(({ id }) => id === item.listing_id));
    rooms.splice(rooms.indexOf(gone), 1);
    Object.assign(cheaper, { rent: 999, promoRent: undefined });
    await ziroom.getListing(items[1].url);
    await matchCards(page).first().getByRole('link').click();
    await page.getByText('这套房已下架或已出租').waitFor();

    const listsLoaded = countLists(site);
    await page.goBack();
    await expectTotal(page, items.length - 1);
    await matchCards(page).first().filter({ hasText: '999 元' }).waitFor();
    expect(await matchCards(page).first().getAttribute('data-url')).toBe(items[1].url);
    expect(countLists(site)).toBe(listsLoaded);
  });

  it("keeps a listing's hostile text as text", async () => {
    const site = smallSite();
    const hostile = `<img src=x onerror=alert(1)>"'</script>${'W'.repeat(60)}`;
    for (const room of site.rooms('北京')) {
      room.community = hostile;
    }
    const { page } = await openApp({ site, path: pathOf(REQUEST), width: 390 });
    await settle(page);
    expect(await matchCards(page).first().textContent()).toContain('<img src=x onerror=alert(1)>');
    expect(await page.locator('img[src=x]').count()).toBe(0);
    await page.getByRole('radio', { name: '地铁图' }).check();
    await expectAccessible(page);
  });

  it('explains an address that is cut short, and one that is no page', async () => {
    const { page, origin } = await openApp({ path: pathOf(REQUEST).slice(0, -9) });
    await page.getByRole('alert').getByText('搜索条件不完整').waitFor();
    await button(page, '开始找房').waitFor();
    await page.goto(`${origin}/nowhere`);
    await page.getByRole('heading', { name: '没有这个页面' }).waitFor();
  });
});
