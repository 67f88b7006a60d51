import { fileURLToPath } from 'node:url';
import { lacks } from '@ziroom/driver/testing';
import type { Locator, Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { expectAccessible, useWebApp } from './web-harness.ts';

const entry = fileURLToPath(new URL('../../web/test/diagrams-stage.tsx', import.meta.url));

const mapOf = (page: Page) => page.getByRole('application', { name: '北京地铁图' });
const plotOf = (page: Page) => page.getByRole('application', { name: /散点图/ });
const readoutOf = (page: Page, kind: string) => page.locator(`.diagrams-${kind} .diagrams-readout`);
const until = (locator: Locator) => expect.poll(() => locator.textContent(), { timeout: 20_000 });

async function viewOf(page: Page) {
  const transform = await page.locator('.diagrams-network').getAttribute('transform');
  const [x = 0, y = 0, scale = 0] = transform?.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  return { x, y, scale };
}

async function middleOf(locator: Locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** The map's names and tags that overlap another, as the browser drew them. */
function pileUps(page: Page) {
  return page
    .locator('.diagrams-map .label, .diagrams-tag:not(.diagrams-lit) rect')
    .evaluateAll((all) => {
      const boxes = all.map((element) => element.getBoundingClientRect());
      const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return all
        .filter((_, index) => boxes.slice(0, index).some((other) => meet(boxes[index], other)))
        .map((element) => element.outerHTML);
    });
}

describe.skipIf(lacks('a browser'))('the diagrams of the web app', () => {
  const openApp = useWebApp({ entry });
  const open = async (options = {}) => {
    const { page } = await openApp(options);
    await page.locator('.diagrams-tag').first().waitFor();
    return page;
  };

  test('a mouse chooses a station, pans and zooms, and no labels pile up', async () => {
    const page = await open();
    await expectAccessible(page);
    await until(page.locator('.diagrams-map figcaption')).toContain('© OpenStreetMap');
    await until(page.locator('.work .label')).toBe('公司');
    const tag = page.locator('.diagrams-tag[data-station=西二旗]').first();
    await until(tag).toMatch(/^西二旗¥\d{4} \d+套$/);

    const at = await middleOf(tag.locator('rect'));
    await tag.locator('rect').click({ position: { x: 6, y: 18 } });
    await page.mouse.move(at.x, at.y);
    await until(page.locator('#chosen')).toBe('西二旗');
    await until(readoutOf(page, 'map')).toMatch(/已选，\d+ 套，月租中位数/);

    const before = await viewOf(page);
    await page.mouse.down();
    await page.mouse.move(at.x + 40, at.y + 20);
    await page.mouse.up();
    expect((await viewOf(page)).x - before.x).toBeCloseTo(40, 0);
    expect(await page.locator('#chosen').textContent(), 'after a drag').toBe('西二旗');
    await page.mouse.wheel(0, -200);
    await expect.poll(async () => (await viewOf(page)).scale).toBeGreaterThan(before.scale);

    await page.getByLabel('复位地铁图').click();
    expect(await viewOf(page)).toEqual(before);
    for (const button of ['缩小', '放大', '放大', '放大', '放大']) {
      await page.getByLabel(`${button}地铁图`).click({ force: true });
      expect(await pileUps(page)).toEqual([]);
    }
    expect((await viewOf(page)).scale).toBeGreaterThan(before.scale);
  });

  test('the keys work both diagrams, and a room in the plot lights its station', async () => {
    const page = await open({ colorScheme: 'dark' });
    await plotOf(page).press('ArrowUp');
    await until(readoutOf(page, 'plot')).toContain('房间 01000 元/月 · 通勤 5 分钟');
    await until(page.locator('.diagrams-lit')).toContain('西二旗');
    await plotOf(page).press('Enter');
    await until(page.locator('#opened')).toBe('房间 0');
    await plotOf(page).press('ArrowUp');
    await until(readoutOf(page, 'plot')).toContain('2000 元/月');

    await page.getByText('选上班地点').click();
    const before = await viewOf(page);
    await mapOf(page).press('ArrowRight');
    expect((await viewOf(page)).x).toBeLessThan(before.x);
    await mapOf(page).press('+');
    expect((await viewOf(page)).scale).toBeGreaterThan(before.scale);
    const named = await readoutOf(page, 'map').locator('b').textContent();
    await mapOf(page).press('Enter');
    await until(page.locator('#chosen')).toBe(named);
    await expectAccessible(page);
  });

  test('a finger pinches the map, and taps near a point once to name it and again to open it', async () => {
    const page = await open({ width: 390 });
    const device = await page.context().newCDPSession(page);
    await device.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
    await page.reload();
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });

    const { x, y } = await middleOf(mapOf(page));
    const before = await viewOf(page);
    await touch('touchStart', { x: x - 30, y }, { x: x + 30, y });
    await touch('touchMove', { x: x - 60, y }, { x: x + 60, y });
    await touch('touchEnd');
    await expect.poll(async () => (await viewOf(page)).scale / before.scale).toBeCloseTo(2, 1);

    const star = await middleOf(page.locator('.diagrams-pick').first());
    await touch('touchStart', { x: star.x + 16, y: star.y });
    await touch('touchEnd');
    await until(readoutOf(page, 'plot')).toContain('房间 0');
    expect(await page.locator('#opened').textContent()).toBe('');
    await touch('touchStart', { x: star.x + 16, y: star.y });
    await touch('touchEnd');
    await until(page.locator('#opened')).toBe('房间 0');
    await expectAccessible(page);
  });

  test('5,000 rooms take few nodes, and narrowing them leaves the network and the view alone', async () => {
    const page = await open();
    expect(await page.locator('.diagrams-plot *').count()).toBeLessThan(100);
    expect(await page.locator('.diagrams-pick').count()).toBe(3);
    await until(page.locator('.diagrams-plot figcaption')).toContain('另有 1 套按天计租');
    await page.evaluate(`globalThis.changes = 0;
      new MutationObserver((records) => { globalThis.changes += records.length; }).observe(
        document.querySelector('.diagrams-network'),
        { subtree: true, attributes: true, childList: true },
      )`);

    await page.getByLabel('预算').fill('1000');
    await until(page.locator('.diagrams-tag').first()).toBe('西二旗¥1000 1套');
    const star = await middleOf(page.locator('.diagrams-pick'));
    await page.mouse.click(star.x, star.y);
    await until(page.locator('#opened')).toBe('房间 0');

    await page.getByLabel('预算').fill('900');
    await page.getByText('还没有可以画到图上的房源').waitFor();
    expect(await page.evaluate('globalThis.changes')).toBe(0);
  });
});
