import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { defaultDataFolder } from '../support/data-folder.ts';
import { thisMachine } from '../support/machine.ts';
import type { Settings } from '../support/settings.ts';

export function storeFile({ dataDir, environment, backend }: Settings): string {
  const folder = dataDir ?? defaultDataFolder(thisMachine(environment));
  // Invented listings must never be compared with real ones.
  const name = backend === 'fake' ? 'watches-fake.sqlite' : 'watches.sqlite';
  return resolve(folder.replace(/^~(?=[\\/]|$)/, homedir), name);
}
