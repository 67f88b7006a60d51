// What runs remember of one another. It holds no secret and no change, so a file that cannot be
// read is started afresh, at the cost of a repeated warning.

import { readFileSync } from 'node:fs';
import { firstLine } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { replaceFile, withFileLock } from '../../loading/shared-file.ts';
import { json, storedFailure } from '../../store/user/stored-schemas.ts';
import { dataPath } from '../../support/data-path.ts';
import { debug } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { storeFailure } from '../../support/store-errors.ts';
import { todayInChina } from '../../support/today.ts';

const fault = z.object({
  watch: z.string(),
  severity: z.enum(['blind', 'failed', 'blocked']),
  cause: z.string(),
});

const channelRecord = z.object({
  /** When its messages of the last day were accepted, oldest first. The latest always stays. */
  sent: z.array(z.string()),
  /** Those of them that listed no room. */
  notices: z.array(z.string()).default([]),
  failure: storedFailure.extend({ code: z.string().default(''), since: z.string() }).optional(),
  /** The service has asked to be left alone until then. */
  rest_until: z.string().optional(),
  told: z.array(fault).catch([]),
});
export type ChannelRecord = z.output<typeof channelRecord>;

/** Times that are numbers are in milliseconds since 1970. */
const runRecord = z.object({
  last_run: z
    .object({ at: z.string(), failed: z.array(z.string()), failure: storedFailure.optional() })
    .optional(),
  next_run_at: z.string().optional(),
  /** The latest stretch of days with no run. */
  pause: z.object({ from: z.number(), to: z.number() }).optional(),
  /** The page loads of the timed runs of one day in China. */
  loads: z.object({ day: z.string(), made: z.number() }).optional(),
  /** Set while runs meet blocks. `blocks` is how many runs in a row have. */
  back_off: z.object({ blocks: z.number(), until: z.number() }).optional(),
  troubles: z.array(fault.extend({ count: z.number(), isAlarming: z.boolean() })),
  /** By the channel's id. */
  channels: z.record(z.string(), channelRecord),
});
export type RunRecord = z.output<typeof runRecord>;

/** What the file could not take. A process that goes on running then still knows what it has sent. */
const unsaved = new WeakMap<Settings, RunRecord>();

/** Runs on the fake site say nothing of the real watches, so they have files of their own. */
export function runFile(settings: Settings, extension: 'json' | 'lock'): string {
  const name = settings.backend === 'fake' ? 'runs-fake' : 'runs';
  return dataPath(settings, 'alerts', `${name}.${extension}`);
}

export function readRunRecord(settings: Settings): RunRecord {
  try {
    return (
      unsaved.get(settings) ??
      json(runRecord).parse(readFileSync(runFile(settings, 'json'), 'utf8'))
    );
  } catch {
    return { troubles: [], channels: {} };
  }
}

export function recordOfChannel({ channels }: RunRecord, id: string): ChannelRecord {
  return channels[id] ?? { sent: [], notices: [], told: [] };
}

export function loadsMadeToday(settings: Settings): number {
  const { loads } = readRunRecord(settings);
  return loads?.day === todayInChina(settings.now()) ? loads.made : 0;
}

export async function updateRunRecord(
  settings: Settings,
  change: (record: RunRecord) => Partial<RunRecord>,
): Promise<Result<void, Failure>> {
  const file = runFile(settings, 'json');
  try {
    await withFileLock(file, () => {
      const record = readRunRecord(settings);
      const changed = { ...record, ...change(record) };
      unsaved.set(settings, changed);
      replaceFile(file, JSON.stringify(changed));
      unsaved.delete(settings);
    });
    return ok();
  } catch (error) {
    debug(settings, `could not save ${file}: ${firstLine(error)}`);
    return err(storeFailure(file, error));
  }
}

export async function updateChannelRecord(
  settings: Settings,
  id: string,
  change: (record: ChannelRecord) => ChannelRecord,
): Promise<void> {
  await updateRunRecord(settings, (record) => ({
    channels: { ...record.channels, [id]: change(recordOfChannel(record, id)) },
  }));
}
