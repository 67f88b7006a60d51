// The user's last searches, in a file of their own that only the user can read.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { replaceFile, withFileLock } from '../../loading/shared-file.ts';
import { dataPath } from '../../support/data-path.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { storeFailure } from '../../support/store-errors.ts';
import { json } from './stored-schemas.ts';

const FORMAT = 1;

/** Format 1, which is frozen. The arguments are those of a search, which checks them itself. */
const storedSearch = z.object({
  searched_at: z.iso.datetime(),
  arguments: z.record(z.string(), z.unknown()),
});
export type StoredSearch = z.output<typeof storedSearch>;

const formatSchema = json(z.object({ format: z.number() }));
const fileSchema = json(z.object({ format: z.literal(FORMAT), searches: z.array(z.unknown()) }));

export interface SearchHistory {
  /** The latest first. */
  readonly searches: readonly StoredSearch[];
  readonly damaged: number;
}

const EMPTY: SearchHistory = { searches: [], damaged: 0 };

/** Searches of the fake site are kept apart. */
function historyFile(settings: Settings): string {
  return dataPath(settings, settings.backend === 'fake' ? 'searches-fake.json' : 'searches.json');
}

function parseHistory(file: string, text: string): Result<SearchHistory, Failure> {
  const rows = fileSchema.safeParse(text).data?.searches;
  if (!rows) {
    const isLater = (formatSchema.safeParse(text).data?.format ?? FORMAT) > FORMAT;
    const code = isLater ? 'history_of_later_release' : 'history_damaged';
    return err(createFailure('internal_error', { code, file }));
  }
  const searches = rows.flatMap((row) => storedSearch.safeParse(row).data ?? []);
  return ok({ searches, damaged: rows.length - searches.length });
}

export function readHistory(settings: Settings): Result<SearchHistory, Failure> {
  const file = historyFile(settings);
  try {
    return parseHistory(file, readFileSync(file, 'utf8'));
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return isMissing ? ok(EMPTY) : err(storeFailure(file, error));
  }
}

async function whileLocked<T>(
  file: string,
  job: () => Result<T, Failure>,
): Promise<Result<T, Failure>> {
  try {
    return await withFileLock(file, job);
  } catch (error) {
    return err(storeFailure(file, error));
  }
}

/** Replaces the searches with what `change` makes of them. A damaged file is started afresh. */
export function updateHistory(
  settings: Settings,
  change: (searches: readonly StoredSearch[]) => StoredSearch[],
): Promise<Result<void, Failure>> {
  const file = historyFile(settings);
  return whileLocked(file, () =>
    readHistory(settings)
      .orElse((failure) => (failure.note.code === 'history_damaged' ? ok(EMPTY) : err(failure)))
      .map(({ searches }) => ({ format: FORMAT, searches: change(searches) }))
      .map((changed) => replaceFile(file, JSON.stringify(changed, null, 2))),
  );
}

/** Removes the file, whatever it holds. Gives how many searches could be read in it. */
export async function clearHistory(settings: Settings): Promise<Result<number, Failure>> {
  const file = historyFile(settings);
  if (!existsSync(file)) {
    return readHistory(settings).map(() => 0);
  }
  return whileLocked(file, () => {
    const { searches } = readHistory(settings).unwrapOr(EMPTY);
    rmSync(file, { force: true });
    return ok(searches.length);
  });
}
