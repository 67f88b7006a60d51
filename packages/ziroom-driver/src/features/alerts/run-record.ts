// What runs remember of one another. It holds no secret and no change, so a file that cannot be
// read is started afresh, at the cost of a repeated warning.

import { readFileSync } from 'node:fs';
import { firstLine } from '@ziroom/core';
import { z } from 'zod';
import { replaceFile, withFileLock } from '../../loading/shared-file.ts';
import { json, storedFailure } from '../../store/user/stored-schemas.ts';
import { dataPath } from '../../support/data-path.ts';
import { debug } from '../../support/debug.ts';
import type { Settings } from '../../support/settings.ts';

const severity = z.enum(['blind', 'failed', 'blocked']);

const channelRecord = z.object({
  /** When its messages of the last day were accepted, oldest first. */
  sent: z.array(z.string()),
  failure: storedFailure.extend({ code: z.string().default(''), since: z.string() }).optional(),
  /** The service has asked to be left alone until then. */
  rest_until: z.string().optional(),
  told: z.array(z.object({ watch: z.string(), severity })),
});
export type ChannelRecord = z.output<typeof channelRecord>;

const runRecord = z.object({
  last_run: z
    .object({
      at: z.string(),
      failed: z.array(z.string()),
      failure: storedFailure.optional(),
    })
    .optional(),
  next_run_at: z.string().optional(),
  troubles: z.array(
    z.object({
      watch: z.string(),
      severity,
      cause: z.string(),
      count: z.number(),
      isAlarming: z.boolean(),
    }),
  ),
  /** By the channel's id. */
  channels: z.record(z.string(), channelRecord),
});
export type RunRecord = z.output<typeof runRecord>;

/** Runs on the fake site say nothing of the real watches, so they have files of their own. */
export function runFile(settings: Settings, extension: 'json' | 'lock'): string {
  const name = settings.backend === 'fake' ? 'runs-fake' : 'runs';
  return dataPath(settings, 'alerts', `${name}.${extension}`);
}

export function readRunRecord(settings: Settings): RunRecord {
  try {
    return json(runRecord).parse(readFileSync(runFile(settings, 'json'), 'utf8'));
  } catch {
    return { troubles: [], channels: {} };
  }
}

export function recordOfChannel({ channels }: RunRecord, id: string): ChannelRecord {
  return channels[id] ?? { sent: [], told: [] };
}

export async function updateRunRecord(
  settings: Settings,
  change: (record: RunRecord) => Partial<RunRecord>,
): Promise<void> {
  const file = runFile(settings, 'json');
  try {
    await withFileLock(file, () => {
      const record = readRunRecord(settings);
      replaceFile(file, JSON.stringify({ ...record, ...change(record) }));
    });
  } catch (error) {
    debug(settings, `could not save ${file}: ${firstLine(error)}`);
  }
}

export function updateChannelRecord(
  settings: Settings,
  id: string,
  change: (record: ChannelRecord) => ChannelRecord,
): Promise<void> {
  return updateRunRecord(settings, (record) => ({
    channels: { ...record.channels, [id]: change(recordOfChannel(record, id)) },
  }));
}
