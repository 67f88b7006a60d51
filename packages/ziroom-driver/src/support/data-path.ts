import { resolve } from 'node:path';
import { defaultDataFolder } from './data-folder.ts';
import { thisMachine } from './machine.ts';
import type { Settings } from './settings.ts';

/** The absolute path of a file in a folder that the user named. A leading `~` is their home. */
export function resolveUserPath(settings: Settings, folder: string, ...names: string[]): string {
  const { home } = thisMachine(settings.environment);
  const expanded = folder.replace(/^~(?=[\\/]|$)/, () => home);
  return resolve(expanded, ...names);
}

/** The absolute path of a file in the data folder. */
export function dataPath(settings: Settings, ...names: string[]): string {
  const folder = settings.dataDir ?? defaultDataFolder(thisMachine(settings.environment));
  return resolveUserPath(settings, folder, ...names);
}
