import type { FakeSite } from '@ziroom/fake-site';
import type { Ziroom } from '../src/api/ziroom.ts';
import { settingsFrom } from '../src/support/settings.ts';
import { assembleZiroom } from '../src/ziroom.ts';
import { installedBrowser } from './browsers.ts';
import { BROWSER_ARGS, type Loopback } from './loopback.ts';

/** The library in a real browser at the default pace, with the fake site's own metro. */
export function createZiroomThrough({ proxy }: Loopback, site: FakeSite, dataDir: string): Ziroom {
  const options = { proxy, dataDir, headless: true, chromePath: installedBrowser() };
  const inventedMetro = (city: string): string => site.metroFile(city);
  return assembleZiroom(settingsFrom(options, { browserArgs: BROWSER_ARGS, inventedMetro }));
}
