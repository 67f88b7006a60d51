import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { FakeSite } from '@ziroom/fake-site';
import { chromium } from 'playwright';
import { expect, onTestFinished, test, vi } from 'vitest';
import { settingsFrom } from '../src/support/settings.ts';
import { assembleZiroom } from '../src/ziroom.ts';
import { serveOnLoopback } from '../testing/index.ts';
import { browserOptions, failing, IN_BROWSER, must, noBrowser, noDisplay } from './harness.ts';

/** Under Xvfb nothing minimises a window. On a desktop, openbox finds a manager there and exits. */
async function startWindowManager() {
  const manager = spawn('openbox', { stdio: 'ignore' });
  onTestFinished(() => void manager.kill());
  await once(manager, 'spawn').catch(() => undefined);
}

async function windowStates(browser) {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const pages = targetInfos.filter(({ url }) => url.includes('ziroom.com/z/'));
  const windows = pages.map(({ targetId }) =>
    session.send('Browser.getWindowForTarget', { targetId }),
  );
  return (await Promise.all(windows)).map(({ bounds }) => bounds.windowState);
}

test.skipIf(noBrowser || noDisplay)(
  'a minimised window searches, and comes forward for a check',
  async () => {
    await startWindowManager();
    const launch = vi.spyOn(chromium, 'launch');
    const site = new FakeSite({ roomsACity: 40 });
    const loopback = await serveOnLoopback(site);
    const options = { ...browserOptions(loopback, false), minimized: true };
    const ziroom = assembleZiroom(settingsFrom(options, IN_BROWSER));
    onTestFinished(() => ziroom.close().then(loopback.close));

    const search = await must(ziroom.openSearch({ city: '武汉' }));
    const browser = await launch.mock.results[0].value;
    expect((await must(search.select('rental_type', '合租'))).applied).toBe(true);
    expect((await must(search.results())).items[0].rent).toBeGreaterThan(0);
    await expect.poll(() => windowStates(browser), { timeout: 10_000 }).toEqual(['minimized']);

    site.switches.gate = 'verification';
    expect((await failing(search.select('orientation', '南'))).code).toBe('access_blocked');
    await expect.poll(() => windowStates(browser), { timeout: 10_000 }).toEqual(['normal']);
  },
);
