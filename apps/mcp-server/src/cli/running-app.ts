// Lets a second click on the shortcut find the app that the first one started. A second app would
// have another port, and so none of the state that the browser keeps.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { Host } from '../host.ts';
import { librarySettingsIn } from '../settings.ts';
import { fetchEntrance } from '../web/tickets.ts';

const ADDRESS = /^http:\/\/127\.0\.0\.1:\d+\/#key=[\w-]+\.[\w-]+$/;

const recordSchema = z.object({
  pid: z.number().int().positive(),
  address: z.string().regex(ADDRESS),
  variant: z.string(),
});
type AppRecord = z.output<typeof recordSchema>;

function recordFile(dataFolder: string): string {
  return join(dataFolder, 'app.json');
}

/** Nothing if there is none, or none that can be read. */
function readRecord(dataFolder: string): AppRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(readFileSync(recordFile(dataFolder), 'utf8')));
  } catch {
    return undefined;
  }
}

/** An app of another build, or with other settings, is not the one that was asked for. */
function variantOf({ script, environment }: Host): string {
  const settings = JSON.stringify(librarySettingsIn(environment));
  return createHash('sha256').update(readFileSync(script)).update(settings).digest('hex');
}

/** A record outlasts a process that is killed, and another program may have its port by now. */
async function isStillRunning({ pid, address }: AppRecord): Promise<boolean> {
  try {
    process.kill(pid, 0);
    return (await fetchEntrance(address)) !== undefined;
  } catch {
    return false;
  }
}

/** Its address, with the keys. */
export async function findRunningApp(dataFolder: string, host: Host): Promise<string | undefined> {
  const record = readRecord(dataFolder);
  const isUsable = record?.variant === variantOf(host) && (await isStillRunning(record));
  return isUsable ? record.address : undefined;
}

/** For as long as this process lasts. */
export function recordRunningApp(address: string, dataFolder: string, host: Host): void {
  const file = recordFile(dataFolder);
  try {
    const record: AppRecord = { pid: process.pid, address, variant: variantOf(host) };
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify(record), { mode: 0o600 });
  } catch {
    // The app works without it, and itself tells of a data folder that cannot be written.
    return;
  }
  process.once('exit', () => {
    if (readRecord(dataFolder)?.pid === process.pid) {
      rmSync(file, { force: true });
    }
  });
}
