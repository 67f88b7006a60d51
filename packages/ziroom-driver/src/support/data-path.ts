import { resolve } from 'node:path';
import { defaultDataFolder } from './data-folder.ts';
import { thisMachine } from './machine.ts';
import type { Settings } from './settings.ts';

/** The absolute path of a file in the data folder. A leading `~` is the user's home. */
export function dataPath(settings: Settings, ...names: string[]): string {
  const machine = thisMachine(settings.environment);
  const folder = settings.dataDir ?? defaultDataFolder(machine);
  const expanded = folder.replace(/^~(?=[\\/]|$)/, () => machine.home);
  return resolve(expanded, ...names);
}
