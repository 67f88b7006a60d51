// Keeps what we store from the computer's other users. Windows has no such modes: there a file
// inherits the permissions of its folder.
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath } from './data-path.ts';
import type { Settings } from './settings.ts';

const OWNER = 0o700;
const GROUP_AND_OTHERS = 0o077;

/** What earlier releases wrote at the top of the data folder. */
const OUR_FILES = /^(watches(-fake)?\.sqlite(-journal)?|moved\.json)$/;
const OUR_FOLDERS = /^(alerts|cookies|cursors|cursors-fake|fake-site|metro|pages|site)$/;

/** The owner gains no right, so a file that they made read-only stays so. */
export function restrictToOwner(path: string): void {
  if (process.platform === 'win32') {
    return;
  }
  try {
    const { mode } = statSync(path);
    if (mode & GROUP_AND_OTHERS) {
      chmodSync(path, mode & OWNER);
    }
  } catch {
    // It is not there, is another user's, or is on a disk that has no modes.
  }
}

/** Links are left out, since what they lead to is not ours. */
function namesIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => !entry.isSymbolicLink()).map(({ name }) => name);
  } catch {
    return [];
  }
}

const restricted = new WeakSet<Settings>();

/**
 * Works once for each Ziroom. A folder that the user chose may hold other things, so it keeps its
 * own mode, and so does all in it that is not ours.
 */
export function restrictDataFolder(settings: Settings): void {
  if (restricted.has(settings)) {
    return;
  }
  restricted.add(settings);
  const folder = dataPath(settings);
  if (settings.dataDir === undefined) {
    restrictToOwner(folder);
  }
  for (const name of namesIn(folder)) {
    if (OUR_FILES.test(name) || OUR_FOLDERS.test(name)) {
      const path = join(folder, name);
      restrictToOwner(path);
      for (const inner of namesIn(path)) {
        restrictToOwner(join(path, inner));
      }
    }
  }
}
