import { lacks } from '@ziroom/driver/testing';
import { describe, expect, test } from 'vitest';
import { expectAccessible, useWebApp } from './web-harness.ts';
import {
  button,
  pressByKeyboard,
  roomOf,
  SCREENS,
  searchPath,
  smallSite,
  tabTo,
} from './web-renter.ts';

const SEARCH = { city: '北京', filters: { metro: ['西二旗'], rent: { max: 3000 } } };

describe.skipIf(lacks('a browser'))('watches in the web app', () => {
  const openApp = useWebApp();

  function openWithWatch() {
    return openApp({
      site: smallSite(),
      path: '/watches',
      prepare: ({ ziroom }) => ziroom.createWatch({ name: '西二旗', ...SEARCH }),
    });
  }

  test.each(SCREENS)(
    'a search becomes alerts, by keyboard at $width px, $colorScheme',
    async (screen) => {
      const path = searchPath(SEARCH, { max_rent: 2500, min_area: 12, order: 'area' });
      const { page, site, ziroom, pushes, host } = await openApp({
        site: smallSite(),
        path,
        ...screen,
      });
      await pressByKeyboard(button(page, '关注这个搜索'));
      await pressByKeyboard(button(page, '开始关注'));
      await page.getByText(/现有 4 套房源.*每天大约查 \d+ 次/).waitFor();
      expect((await ziroom.listWatches())._unsafeUnwrap().watches).toMatchObject([
        { name: '西二旗 2500 元以内', filters: { rent: { max: 2500 } }, rules: { min_area: 12 } },
      ]);

      await pressByKeyboard(page.getByRole('link', { name: '去设置提醒' }));
      await pressByKeyboard(button(page, '添加渠道'));
      await tabTo(page.getByLabel('SendKey'));
      await page.keyboard.insertText(`SCT${pushes.key}`);
      await expectAccessible(page);
      await page.keyboard.press('Enter');
      await button(page, '发测试消息').waitFor();
      expect(pushes.inbox('serverchan')).toHaveLength(1);
      const kept = await page.evaluate('JSON.stringify([localStorage, sessionStorage])');
      expect((await page.content()) + kept).not.toContain(pushes.key);

      await pressByKeyboard(button(page, '开启定时检查'));
      await page.getByText('每天 08:00 到 23:00，每 30 分钟查一次').waitFor();
      expect(host.ran.flat()).toContain('enable');

      roomOf(site, 3).room.rent = 2150;
      await pressByKeyboard(button(page, '现在检查'));
      await page.getByRole('link', { name: /降价.*小区3.*2300 元\/月 → 2150 元\/月/ }).waitFor();
      await expectAccessible(page);
      await pressByKeyboard(button(page, '关闭定时检查'));
      await page.getByText('未开启').waitFor();
      expect(host.ran.flat()).toContain('disable');
    },
  );

  test('changes are listed newest first with no page load, and an agent still hears of them', async () => {
    const { page, site, ziroom } = await openWithWatch();
    const changes = page.getByRole('article').getByRole('link');
    for (const [count, index] of [1, 2, 3].entries()) {
      roomOf(site, index).room.rent -= 50;
      await page.locator('button:not([aria-busy])', { hasText: '现在检查' }).click();
      await changes.nth(count).waitFor();
    }
    await ziroom.markListing({ url: roomOf(site, 2).url, mark: 'rejected' });
    const loads = site.pageLoads().length;
    await page.reload();
    await changes.first().waitFor();
    expect(await changes.allInnerTexts()).toEqual([
      expect.stringContaining('小区3'),
      expect.stringContaining('小区1'),
    ]);
    expect(site.pageLoads()).toHaveLength(loads);
    const limited = (await ziroom.listWatchChanges({ limit: 1 }))._unsafeUnwrap();
    expect(limited.watches).toMatchObject([{ total: 2, changes: [{ new: { rent: 2250 } }] }]);
    expect((await ziroom.checkWatches())._unsafeUnwrap().watches[0]?.changes).toHaveLength(2);
  });

  test('a blocked check, a refused key and a refused schedule each say so', async () => {
    const { page, site, ziroom, host } = await openWithWatch();
    site.fault = () => 'forbidden';
    await button(page, '现在检查').click();
    await page.getByText('检查失败', { exact: true }).waitFor();
    await page.getByText('这不代表房源没有变化').waitFor();

    host.refuses = () => true;
    await button(page, '开启定时检查').click();
    await page.getByText('没能更改定时检查').waitFor();
    await page.getByText('未开启').waitFor();
    await expectAccessible(page);

    await button(page, '添加渠道').click();
    await page.getByLabel('SendKey').fill('SCTmistyped123');
    await button(page, '发测试消息并添加').click();
    await page.getByText('没有添加这个渠道').waitFor();
    expect(await page.getByRole('dialog').innerText()).not.toContain('mistyped');
    expect((await ziroom.getAlerts())._unsafeUnwrap().channels).toEqual([]);
  });

  test('a schedule that the system has lost is not shown as running', async () => {
    const { page, host } = await openWithWatch();
    await button(page, '开启定时检查').click();
    await page.getByText('已开启', { exact: true }).waitFor();
    host.refuses = () => true;
    await page.reload();
    await page.getByText('无法运行', { exact: true }).waitFor();
    await expectAccessible(page);
    host.refuses = () => false;
    await button(page, '重新开启').click();
    await page.getByText('已开启', { exact: true }).waitFor();
  });

  test('a watch and a channel are deleted only after confirming', async () => {
    const { page, ziroom, pushes } = await openWithWatch();
    const { address, secret = '' } = pushes.channel('dingtalk');
    await button(page, '添加渠道').click();
    await page.getByLabel('用什么收消息').selectOption('dingtalk');
    await page.getByLabel('Webhook 地址').fill(address);
    await page.getByLabel('加签密钥').fill(secret);
    await page.getByLabel('我自己搭的服务器').check();
    await button(page, '发测试消息并添加').click();
    await button(page, '发测试消息').click();
    await page.getByText('测试消息已发出').waitFor();
    expect(pushes.inbox('dingtalk')).toHaveLength(2);

    await button(page, '删除关注「西二旗」').click();
    await button(page, '保留').click();
    expect((await ziroom.listWatches())._unsafeUnwrap().watches).toHaveLength(1);
    for (const what of ['关注「西二旗」', '渠道「钉钉」']) {
      await button(page, `删除${what}`).click();
      await button(page, '确认删除').click();
      await page.getByText(`已删除${what}`).waitFor();
    }
    await page.getByText('还没有关注').waitFor();
    await page.getByText('还没有渠道').waitFor();
    await expectAccessible(page);
  });
});
