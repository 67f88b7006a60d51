// The alert channels, with their secrets. They are kept apart from the watches, in a file that
// only the user can read.
import { readFileSync } from 'node:fs';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { replaceFile, withFileLock } from '../../loading/shared-file.ts';
import type { Failure } from '../../support/failures.ts';
import { storeFailure } from '../../support/store-errors.ts';
import { json } from './stored-schemas.ts';

export const CHANNEL_FILE = 'alerts/channels.json';

/** Format 1, which is frozen. */
const storedChannel = z.object({
  /** Names its cursors in the event log, and is never used again. */
  id: z.string(),
  name: z.string(),
  kind: z.enum(['serverchan', 'bark', 'pushplus', 'wecom', 'dingtalk', 'feishu', 'ntfy', 'email']),
  /** A whole URL. */
  address: z.url(),
  secret: z.string().optional(),
  daily_limit: z.number().optional(),
  added_at: z.string(),
});
export type StoredChannel = z.output<typeof storedChannel>;

type Recipient = Pick<StoredChannel, 'kind' | 'address' | 'secret'>;

/** Every PushPlus channel has one address, and differs by its token. */
export function isSameChannel(a: Recipient, b: Recipient): boolean {
  const sameToken = a.kind !== 'pushplus' || a.secret === b.secret;
  return a.kind === b.kind && a.address === b.address && sameToken;
}

const fileSchema = json(z.object({ format: z.literal(1), channels: z.array(storedChannel) }));

/** It gives no cause, since a parser's message quotes the file. */
function unreadableFailure(file: string): Failure {
  return createFailure('internal_error', { code: 'channel_file_unreadable', file });
}

export function readChannels(file: string): Result<StoredChannel[], Failure> {
  try {
    const parsed = fileSchema.safeParse(readFileSync(file, 'utf8'));
    return parsed.success ? ok(parsed.data.channels) : err(unreadableFailure(file));
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return isMissing ? ok([]) : err(storeFailure(file, error));
  }
}

/** Replaces the channels with what `change` makes of them, while no other process does. */
export async function updateChannels(
  file: string,
  change: (channels: StoredChannel[]) => Result<StoredChannel[], Failure>,
): Promise<Result<StoredChannel[], Failure>> {
  try {
    return await withFileLock(file, () => {
      const changed = readChannels(file).andThen(change);
      if (changed.isOk()) {
        replaceFile(file, JSON.stringify({ format: 1, channels: changed.value }, null, 2));
      }
      return changed;
    });
  } catch (error) {
    return err(storeFailure(file, error));
  }
}
