import type { FakeSite } from '@ziroom/fake-site';
import type { Ziroom } from '../src/api/ziroom.ts';
import { MemoryBackend } from '../src/backends/memory/memory-backend.ts';
import { settingsFrom, type Tuning, type ZiroomOptions } from '../src/support/settings.ts';
import { assembleZiroom } from '../src/ziroom.ts';

/** The library on a fake site, with no browser, and with a clock or limits of the caller's. */
export function createZiroomInMemory(
  site: FakeSite,
  options: ZiroomOptions,
  tuning: Partial<Tuning>,
): Ziroom {
  return assembleZiroom(
    settingsFrom({ ...options, backend: 'fake' }, tuning),
    async () => new MemoryBackend(site),
  );
}
