import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ziroom-test-'));
  // On Windows, SQLite may hold its file until the statements have been collected.
  onTestFinished(() => rm(folder, { recursive: true, force: true }).catch(() => undefined));
  return folder;
}
