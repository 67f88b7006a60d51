// The fake site, for tests and demos. Unlike the package's root entry, it may change in any
// release.

import type { FakeSite } from '@ziroom/fake-site';
import type { Ziroom } from './api/ziroom.ts';
import { MemoryBackend } from './backends/memory/memory-backend.ts';
import { settingsFrom, type ZiroomOptions } from './support/settings.ts';
import { assembleZiroom } from './ziroom.ts';

export type { FaultKind, Room } from '@ziroom/fake-site';
export { FakeSite, type SiteOptions } from '@ziroom/fake-site';

/**
 * The library on a fake site of your own, whose inventory and switches you can change as it runs.
 */
export function createZiroomOn(site: FakeSite, options: ZiroomOptions = {}): Ziroom {
  return assembleZiroom(
    settingsFrom(
      { ...options, backend: 'fake' },
      { inventedMetro: (city) => site.metroFile(city) },
    ),
    async () => new MemoryBackend(site),
  );
}
