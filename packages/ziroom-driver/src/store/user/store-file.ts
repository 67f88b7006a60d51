import { dataPath } from '../../support/data-path.ts';
import type { Settings } from '../../support/settings.ts';

/** Invented listings must never be compared with real ones, so they have a file of their own. */
export function storeFile(settings: Settings): string {
  return dataPath(settings, settings.backend === 'fake' ? 'watches-fake.sqlite' : 'watches.sqlite');
}
