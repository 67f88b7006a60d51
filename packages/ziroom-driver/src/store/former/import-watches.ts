// The first release kept its watches, and nothing else, in AppData on Windows. Each file there is
// imported once, and is left as it was.
import { basename, dirname, join } from 'node:path';
import { createFailure } from '@ziroom/core';
import { ok, type Result, ResultAsync, safeTry } from 'neverthrow';
import { formerDataFolders } from '../../support/data-folder.ts';
import type { Failure } from '../../support/failures.ts';
import { thisMachine } from '../../support/machine.ts';
import type { Settings } from '../../support/settings.ts';
import { storeFailure } from '../../support/store-errors.ts';
import type { Task } from '../../support/tasks.ts';
import { openDatabase, pathExists, readWithoutChanging } from '../user/database.ts';
import { storeFile } from '../user/store-file.ts';
import { addWatches, readWatches, type WatchRows } from './copy-watches.ts';
import { addToLedger, fileEntry, readLedger, watchEntry } from './ledger.ts';

/** Whatever `job` throws is blamed on `file`. */
function usingFile<T>(file: string, job: () => T | Promise<T>): Task<T> {
  return ResultAsync.fromPromise(Promise.resolve().then(job), (error) => {
    const { code, note } = storeFailure(file, error);
    return createFailure(code, { code: 'former_watches_not_imported', cause: note }, error);
  });
}

async function addToStore(store: string, watches: readonly WatchRows[]): Promise<void> {
  const db = await openDatabase(store);
  try {
    addWatches(db, watches);
  } finally {
    db.close();
  }
}

function importFile(former: string, store: string): Task<void> {
  const ledger = join(dirname(store), 'moved.json');
  return safeTry(async function* () {
    if (!(yield* usingFile(former, () => pathExists(former)))) {
      return ok();
    }
    const listed = yield* usingFile(ledger, () => readLedger(ledger));
    if (listed.includes(fileEntry(former))) {
      return ok();
    }
    const all = yield* usingFile(former, () => readWithoutChanging(former, readWatches));
    const unlisted = all.filter(({ watch }) => !listed.includes(watchEntry(watch)));
    yield* usingFile(store, () => addToStore(store, unlisted));
    const entries = [...unlisted.map(({ watch }) => watchEntry(watch)), fileEntry(former)];
    return usingFile(ledger, () => addToLedger(ledger, entries));
  });
}

/** Safe to repeat, and to run in two processes at once. A folder that fails stops no other. */
export async function importWatches(
  folders: readonly string[],
  store: string,
): Promise<Result<void, Failure>> {
  let outcome: Result<void, Failure> = ok();
  for (const folder of folders) {
    const imported = await importFile(join(folder, basename(store)), store);
    outcome = outcome.andThen(() => imported);
  }
  return outcome;
}

const done = new WeakSet<Settings>();

/** Works until it has once succeeded for this Ziroom. A folder that the user chose takes in none. */
export async function importFormerWatches(settings: Settings): Promise<Result<void, Failure>> {
  if (settings.dataDir !== undefined || done.has(settings)) {
    return ok();
  }
  const folders = formerDataFolders(thisMachine(settings.environment));
  return (await importWatches(folders, storeFile(settings))).andTee(() => done.add(settings));
}
