// What was registered, and the settings that its runs are to have. A scheduler passes on none of
// the user's, and Task Scheduler cannot even be given any.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { timetableSchema } from '@ziroom/driver/schemas';
import { z } from 'zod';
import type { Environment } from '../host.ts';
import { librarySettingsIn } from '../settings.ts';

/** How the browser and its display are found. A scheduled run prefers its own. */
export const BROWSER_VARIABLES: readonly string[] = [
  'DISPLAY',
  'WAYLAND_DISPLAY',
  'XAUTHORITY',
  'PLAYWRIGHT_BROWSERS_PATH',
];
const PATH_SETTINGS = ['ZIROOM_CHROME_PATH', 'ZIROOM_METRO_URL'];
const SECRET_SETTINGS = ['ZIROOM_PROXY', 'ZIROOM_CDP_URL', 'ZIROOM_METRO_URL'];

const recordSchema = z.object({
  format: z.literal(1),
  name: z.string().regex(/^[\w-]+$/),
  registered_at: z.string(),
  timetable: timetableSchema,
  command: z.array(z.string()),
  settings: z.record(z.string(), z.string()),
});
export type ScheduleRecord = z.output<typeof recordSchema>;

export function scheduleFile(dataFolder: string, { ZIROOM_BACKEND }: Environment): string {
  const isFake = /fake/i.test(ZIROOM_BACKEND ?? '');
  return join(dataFolder, 'alerts', isFake ? 'schedule-fake.json' : 'schedule.json');
}

/** Nothing if there is none, or none that can be read. */
export function readScheduleRecord(file: string): ScheduleRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

/** A scheduled run starts in another folder, so paths are made absolute. */
export function settingsInForce(
  dataFolder: string,
  environment: Environment,
): Record<string, string> {
  // A watch keeps its points, so a run has no use for the key.
  const { ZIROOM_AMAP_KEY: _key, ...settings } = librarySettingsIn(environment);
  for (const name of PATH_SETTINGS) {
    const value = settings[name];
    if (value && !/:\/\/|^~/.test(value)) {
      settings[name] = resolve(value);
    }
  }
  for (const name of BROWSER_VARIABLES) {
    const value = environment[name];
    if (value) {
      settings[name] = value;
    }
  }
  return { ...settings, ZIROOM_DATA_DIR: dataFolder };
}

/** Of an address that may hold a password or a token, only the scheme and host are kept. */
export function withMaskedSettings(record: ScheduleRecord): ScheduleRecord {
  const settings = { ...record.settings };
  for (const name of SECRET_SETTINGS) {
    const url =
      /^(?!file:)\w{2,}:\/\//i.test(settings[name] ?? '') && URL.parse(settings[name] ?? '');
    if (url && (url.username || url.password || url.search || url.pathname.length > 1)) {
      settings[name] = `${url.protocol}//${url.host}/***`;
    }
  }
  return { ...record, settings };
}
