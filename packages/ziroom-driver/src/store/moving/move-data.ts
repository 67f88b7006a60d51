// Brings what earlier releases stored in other folders into the data folder.
import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { err, ok, type Result } from 'neverthrow';
import { formerDataFolders } from '../../support/data-folder.ts';
import type { Failure } from '../../support/failures.ts';
import { thisMachine } from '../../support/machine.ts';
import type { Settings } from '../../support/settings.ts';
import { restrictDataFolder } from '../owner-only.ts';
import { storeFailure } from '../store-errors.ts';
import {
  CHANNEL_FILE,
  isSameChannel,
  readChannels,
  type StoredChannel,
  updateChannels,
} from '../user/channel-file.ts';
import { openDatabase } from '../user/database.ts';
import { freeName } from '../user/free-name.ts';
import { storeFile } from '../user/store-file.ts';
import { Ledger } from './ledger.ts';
import { mergeStores } from './merge-stores.ts';

/** Files that are merged, and files that belong to a running process. */
const NOT_COPIED = /\.sqlite(-journal)?$|channels\.json$|\.(lock|tmp)$/;

interface Move {
  readonly from: string;
  readonly to: string;
  readonly ledger: Ledger;
}

/** The file as it now is, so that one which has not changed is not opened again. */
function stateOf(file: string): unknown[] {
  const { size, mtimeMs } = statSync(file);
  return ['state', file, size, mtimeMs];
}

async function bringStore({ from, to, ledger }: Move, name: string): Promise<void> {
  const file = join(from, name);
  if (!existsSync(file) || ledger.has(stateOf(file))) {
    return;
  }
  const source = await openDatabase(file);
  try {
    const state = stateOf(file);
    const target = await openDatabase(join(to, name));
    try {
      await ledger.record([...mergeStores(source, target, ledger), state]);
    } finally {
      target.close();
    }
  } finally {
    source.close();
  }
}

/** A phone that both folders know is told once. */
function withChannels(kept: StoredChannel[], brought: readonly StoredChannel[]): StoredChannel[] {
  const channels = [...kept];
  for (const channel of brought) {
    if (!channels.some((other) => isSameChannel(other, channel))) {
      const names = channels.map(({ name }) => name);
      channels.push({ ...channel, name: freeName(channel.name, names) });
    }
  }
  return channels;
}

async function bringChannels({ from, to, ledger }: Move): Promise<Result<void, Failure>> {
  const stored = readChannels(join(from, CHANNEL_FILE));
  if (stored.isErr()) {
    return err(stored.error);
  }
  const channels = stored.value.filter(({ id }) => !ledger.has(['channel', id]));
  if (channels.length === 0) {
    return ok();
  }
  const saved = await updateChannels(join(to, CHANNEL_FILE), (kept) =>
    ok(withChannels(kept, channels)),
  );
  return saved.asyncMap(() => ledger.record(channels.map(({ id }) => ['channel', id])));
}

/** Cookies, ids, metro files, pages and the schedule. Of two files of one name, the first stays. */
async function bringOtherFiles({ from, to, ledger }: Move): Promise<void> {
  if (ledger.has(['files', from])) {
    return;
  }
  for (const name of readdirSync(from, { recursive: true, encoding: 'utf8' })) {
    const [source, target] = [join(from, name), join(to, name)];
    if (!NOT_COPIED.test(name) && !existsSync(target) && statSync(source).isFile()) {
      mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
      copyFileSync(source, target);
    }
  }
  await ledger.record([['files', from]]);
}

async function bringFolder(move: Move, storeName: string): Promise<Result<void, Failure>> {
  try {
    await bringOtherFiles(move);
    await bringStore(move, storeName);
    return await bringChannels(move);
  } catch (error) {
    return err(storeFailure(join(move.from, storeName), error));
  }
}

/** Safe to repeat, and to run in two processes at once. A folder that fails stops no other. */
export async function bringFolders(
  folders: readonly string[],
  store: string,
): Promise<Result<void, Failure>> {
  const to = dirname(store);
  let outcome: Result<void, Failure> = ok();
  for (const from of folders) {
    const brought = await bringFolder({ from, to, ledger: new Ledger(to) }, basename(store));
    outcome = outcome.andThen(() => brought);
  }
  return outcome;
}

/** A folder that the user chose takes in no other. */
export function foldersToBring({ dataDir, environment }: Settings): string[] {
  return dataDir === undefined ? formerDataFolders(thisMachine(environment)) : [];
}

/** Takes over what earlier releases stored: in the data folder itself, and in the former ones. */
export function bringFormerData(settings: Settings): Promise<Result<void, Failure>> {
  restrictDataFolder(settings);
  return bringFolders(foldersToBring(settings), storeFile(settings));
}
