// The marks as other features need them: to look a listing up, and never to fail.

import { ok } from 'neverthrow';
import type { StoreNote } from '../../messages/store.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { pathExists } from './database.ts';
import { type Store, withStore } from './store.ts';
import { storeFile } from './store-file.ts';

interface Markable {
  readonly url?: string;
  readonly listing_id?: string;
}

export interface Mark {
  readonly mark?: 'saved' | 'rejected';
  readonly note?: string;
}

export interface MarkLookup {
  /** `{}` for a listing with no mark, so that it can be spread. */
  of(listing: Markable): Mark;
  /** Says so if marks could not be read. */
  readonly warnings: readonly StoreNote[];
}

/** A 自如寓 has no id. */
export function markKey({ listing_id, url = '' }: Markable): string {
  return listing_id ?? url;
}

const NO_MARKS: MarkLookup = { of: () => ({}), warnings: [] };

function unreadMarks({ note }: Failure): MarkLookup {
  return { ...NO_MARKS, warnings: [{ code: 'stored_marks_unread', cause: note }] };
}

export function lookUpMarks(store: Store): MarkLookup {
  const read = store.read(() => store.marks.all());
  if (read.isErr()) {
    return unreadMarks(read.error);
  }
  const { marks, damaged } = read.value;
  const byKey = new Map(marks.map(({ key, mark, note }) => [key, { mark, ...(note && { note }) }]));
  return {
    of: (listing) => byKey.get(markKey(listing)) ?? {},
    warnings: damaged > 0 ? [{ code: 'stored_marks_damaged', count: damaged }] : [],
  };
}

/** A folder that is barred counts as holding a store, so that opening it reports the cause. */
function mayHaveStore(settings: Settings): boolean {
  try {
    return pathExists(storeFile(settings));
  } catch {
    return true;
  }
}

/** With no store, this does not even load SQLite. */
export async function readMarks(settings: Settings): Promise<MarkLookup> {
  if (settings.ignoreMarks || !mayHaveStore(settings)) {
    return NO_MARKS;
  }
  const read = await withStore(settings, (store) => ok(lookUpMarks(store)));
  return read.isOk() ? read.value : unreadMarks(read.error);
}
