// The fake site, for tests and demos. Unlike the package's root entry, it may change in any release.
import { settingsFrom, type ZiroomOptions } from '../options.ts';
import { assemble, type Ziroom } from '../ziroom.ts';
import { FakeBackend } from './backend.ts';
import type { FakeSite } from './site.ts';

export type { FaultKind } from './faults.ts';
export type { Room } from './inventory.ts';
export { FakeSite, type SiteOptions } from './site.ts';

/** The library on a fake site of your own, whose inventory and switches you can change as it runs. */
export function createZiroomOn(site: FakeSite, options: ZiroomOptions = {}): Ziroom {
  return assemble(settingsFrom({ ...options, backend: 'fake' }), async () => new FakeBackend(site));
}
