import { readFile } from 'node:fs/promises';
import type { Ziroom } from '@ziroom/driver';
import { lacks } from '@ziroom/driver/testing';
import type { Locator, Page } from 'playwright';
import { describe, expect, test, vi } from 'vitest';
import { expectAccessible, takeComplaints, useWebApp } from './web-harness.ts';
import {
  button,
  pressByKeyboard,
  roomOf,
  SCREENS,
  searchPath,
  smallSite,
  tabTo,
} from './web-renter.ts';

const SEARCH = { city: '北京', filters: { metro: ['西二旗'] }, commute: [{ to: '上地' }] };
const NOTE = '<b>周六</b>去看，问问隔音';

async function expectMarks(ziroom: Ziroom, expected: object[]): Promise<void> {
  const read = async () => {
    const { listings } = (await ziroom.listMarkedListings())._unsafeUnwrap();
    return listings.map(({ mark, note }) => ({ mark, note }));
  };
  await vi.waitFor(async () => expect(await read()).toEqual(expected), { timeout: 20_000 });
}

async function downloadBy(page: Page, control: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), pressByKeyboard(control)]);
  return readFile(await download.path());
}

describe.skipIf(lacks('a browser'))("a room's page", () => {
  const openApp = useWebApp();

  test('opens from a search, tells the true costs, and is the same after a reload', async () => {
    const site = smallSite();
    const { url, room } = roomOf(site, 0);
    const { page, ziroom } = await openApp({ site, path: searchPath(SEARCH) });
    await page.getByRole('link', { name: /小区0/ }).first().click();
    await page.getByText('估价').first().waitFor();
    await page.reload();

    const { listing } = (await ziroom.getListing(url, { appraise: true }))._unsafeUnwrap();
    const plan = listing.payments.find(({ rent }) => rent === room.rent);
    await page.getByText(`估价 ${listing.fair_rent?.estimate} 元/月`).waitFor();
    const summary = await page.getByRole('region', { name: '价格和操作' }).innerText();
    expect(summary).toContain(`${plan?.monthly_total} 元/月 每月实付`);
    expect(summary).toContain(`签约时应付 ${plan?.due_at_signing} 元`);
    expect(await page.getByRole('region', { name: '室友' }).innerText()).toMatch(/女[\s\S]*空房/);
    await page.getByRole('link', { name: '导航' }).waitFor();
    expect(await page.getByRole('region', { name: '通勤路线' }).innerText()).toMatch(
      /到上地.*\d+ 分钟/,
    );
    expect(await page.getByRole('link', { name: 'VR 看房' }).getAttribute('href')).toBe(
      listing.vr_url,
    );

    const linksOut = await page
      .locator('a[href^="http"]')
      .evaluateAll((links) => links.map((link) => `${new URL(link.href).host} ${link.rel}`));
    expect(new Set(linksOut)).toEqual(
      new Set(
        ['metaverse.ziroom.com', 'www.ziroom.com', 'uri.amap.com'].map(
          (host) => `${host} noopener noreferrer`,
        ),
      ),
    );
    await expectAccessible(page);
  });

  test("does not apply the search's workplaces to a room in another city", async () => {
    const site = smallSite();
    const { page, origin } = await openApp({ site, path: searchPath(SEARCH) });
    await page.getByRole('link', { name: /小区0/ }).first().waitFor();
    const elsewhere = site.rooms('武汉').find(({ type }) => type !== '自如寓');
    await page.goto(`${origin}/room/wh-${elsewhere?.id}`);
    await page.getByText('填上这个城市的上班地点').waitFor();
  });

  test.each(SCREENS)(
    'is saved and noted by keyboard at $width px, $colorScheme',
    async (screen) => {
      const site = smallSite();
      const { page, ziroom } = await openApp({ site, path: roomOf(site, 0).path, ...screen });
      await pressByKeyboard(button(page, '户型图'));
      await page.getByRole('img', { name: '户型图' }).evaluate((image) => image.decode());
      await pressByKeyboard(button(page, '收藏'));
      await tabTo(page.getByLabel('我的备注'));
      await page.keyboard.insertText(NOTE);
      await pressByKeyboard(button(page, '保存备注'));
      await expectMarks(ziroom, [{ mark: 'saved', note: NOTE }]);
      await page.getByText('已保存备注').waitFor();
      await page.getByText('参考区间').first().waitFor();
      await expectAccessible(page);
      await pressByKeyboard(button(page, '撤销'));
      await expectMarks(ziroom, [{ mark: 'saved' }]);
    },
  );

  test('a note outlives a reload, a rejection, a removal that is undone, and a stopped app', async () => {
    const site = smallSite();
    const { page, ziroom, stop } = await openApp({ site, path: roomOf(site, 0).path });
    const note = page.getByLabel('我的备注');
    await note.fill(NOTE);
    await page.reload();
    expect(await note.inputValue()).toBe(NOTE);
    await button(page, '保存备注').click();
    await page.getByText('已保存备注，并收藏了').waitFor();

    await button(page, '排除').click();
    await expectMarks(ziroom, [{ mark: 'rejected', note: NOTE }]);
    await button(page, '撤销').click();
    await page.getByText('已撤销').waitFor();
    await expectMarks(ziroom, [{ mark: 'saved', note: NOTE }]);

    await button(page, '已收藏').click();
    await page.getByRole('dialog').getByText(NOTE).waitFor();
    await button(page, '删除并取消收藏').click();
    await expectMarks(ziroom, []);
    await button(page, '撤销').click();
    await expectMarks(ziroom, [{ mark: 'saved', note: NOTE }]);
    await page.getByText('已撤销').waitFor();

    await stop();
    await note.fill('改过的');
    await button(page, '保存备注').click();
    await page.getByText(/没能保存.*ziroom-mcp app/).waitFor();
    expect(await note.inputValue()).toBe('改过的');
  });

  test('a block is told apart from a room that has gone', async () => {
    const site = smallSite();
    const { path, remove } = roomOf(site, 0);
    site.fault = () => 'forbidden';
    const { page } = await openApp({ site, path });
    await page.getByRole('alert').getByText('没能读到这套房的详情').waitFor();
    expect(await page.getByRole('main').innerText()).not.toContain('已下架');
    site.fault = () => undefined;
    remove();
    await button(page, '重试').click();
    await page.getByText('这套房已下架或已出租').waitFor();
    await expectAccessible(page);
  });
});

describe.skipIf(lacks('a browser'))('saved rooms', () => {
  const openApp = useWebApp();

  async function openSaved(screen: object = {}) {
    const site = smallSite();
    const marks = ['saved', 'saved', 'saved', 'rejected'] as const;
    const app = await openApp({
      site,
      path: '/saved',
      ...screen,
      async prepare({ ziroom }) {
        for (const [index, mark] of marks.entries()) {
          const note = index === 0 ? NOTE : undefined;
          await ziroom.markListing({ url: roomOf(site, index).url, mark, note });
        }
      },
    });
    const card = (index: number) => app.page.getByRole('article', { name: `小区${index}` });
    return { ...app, card };
  }

  test.each(SCREENS)(
    'are refreshed and compared by keyboard at $width px, $colorScheme',
    async (screen) => {
      const { page, site, card } = await openSaved(screen);
      roomOf(site, 0).room.rent = 1850;
      roomOf(site, 2).remove();
      await pressByKeyboard(button(page, '刷新租金和状态'));
      const history = await card(0).getByRole('list', { name: '租金记录' }).innerText();
      expect(history).toMatch(
        /\d+月\d+日[\s\S]*2000 元\/月[\s\S]*\d+月\d+日[\s\S]*1850 元\/月\s+降 150 元/,
      );
      const gone = await page.getByRole('region', { name: '已经不在了' }).innerText();
      expect(gone).toMatch(/小区2[\s\S]*2200 元\/月/);
      for (const index of [0, 1, 2]) {
        await pressByKeyboard(card(index).getByRole('checkbox'), 'Space');
      }
      await expectAccessible(page);

      await pressByKeyboard(page.getByRole('region', { name: '选中的房源' }).getByRole('link'));
      await page.reload();
      await page.getByRole('rowheader', { name: '合理租金' }).waitFor();
      expect(await page.getByRole('table').innerText()).toMatch(/小区0[\s\S]*小区1[\s\S]*1850/);
      expect(await page.getByRole('alert').innerText()).toMatch(/小区2.*已下架或已出租/);
      await expectAccessible(page);

      roomOf(site, 1).room.rent = 1770;
      await pressByKeyboard(button(page, '重新读取'));
      await page.getByRole('cell', { name: '1770 元' }).waitFor();
    },
  );

  test('a refresh that is blocked calls no room gone, and a rejected room is taken back', async () => {
    const { page, site, ziroom, card } = await openSaved();
    site.fault = () => 'forbidden';
    await button(page, '刷新租金和状态').click();
    await page.getByText('有 3 套没能核对').waitFor();
    expect(await page.getByRole('region', { name: '已经不在了' }).count()).toBe(0);

    await page.getByRole('link', { name: '已排除 1' }).click();
    await button(card(3), '取消排除').click();
    await page.getByText('没有排除的房源').waitFor();
    await expectMarks(ziroom, [
      { mark: 'saved' },
      { mark: 'saved' },
      { mark: 'saved', note: NOTE },
    ]);
  });

  test.each(SCREENS.slice(0, 2))(
    'are sent, with notes only if asked, at $width px, $colorScheme',
    async (screen) => {
      const { page, card } = await openSaved(screen);
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await card(0).getByRole('checkbox').check();
      await card(1).getByRole('checkbox').check();
      await pressByKeyboard(button(page, '发给别人'));

      const html = String(await downloadBy(page, button(page, '下载网页')));
      expect(html).toMatch(/小区0[\s\S]*小区1/);
      expect(html).not.toContain('问问隔音');
      const picture = await downloadBy(page, button(page, '下载图片').first());
      expect(picture.toString('latin1', 1, 4)).toBe('PNG');
      await pressByKeyboard(button(page, '复制图片').first());
      await page.getByText('已复制').waitFor();
      expect(
        await page.evaluate('navigator.clipboard.read().then(([item]) => item.types)'),
      ).toEqual(['image/png']);
      await expectAccessible(page);
      await page.emulateMedia({ colorScheme: screen.colorScheme === 'dark' ? 'light' : 'dark' });
      await expectAccessible(page);

      await pressByKeyboard(page.getByLabel('带上我的备注'), 'Space');
      const [preview] = await Promise.all([
        page.context().waitForEvent('page'),
        page.getByRole('link', { name: '预览网页' }).click(),
      ]);
      await preview.getByText(NOTE).first().waitFor();
      expect(takeComplaints(page)).toEqual([]);
    },
  );
});
