// The marks as other features need them: to look a listing up, and never to fail.

import { bilingual, inChinese } from '@ziroom/core';
import { ok } from 'neverthrow';
import type { Settings } from '../../support/settings.ts';
import { foldersToBring } from '../moving/move-data.ts';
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
  readonly warnings: readonly string[];
}

/** A 自如寓 has no id. */
export function markKey({ listing_id, url = '' }: Markable): string {
  return listing_id ?? url;
}

function withoutMarks(reason?: string): MarkLookup {
  const warning = bilingual(
    `Your marks could not be read, so rejected listings may show. ${reason}`,
    `你的标记没能读取，所以排除过的房源可能会出现。${inChinese(reason ?? '')}`,
  );
  return { of: () => ({}), warnings: reason ? [warning] : [] };
}

export function lookUpMarks(store: Store): MarkLookup {
  const read = store.read(() => store.marks.all());
  if (read.isErr()) {
    return withoutMarks(read.error.message);
  }
  const { marks, damaged } = read.value;
  const byKey = new Map(marks.map(({ key, mark, note }) => [key, { mark, ...(note && { note }) }]));
  return {
    of: (listing) => byKey.get(markKey(listing)) ?? {},
    warnings:
      damaged > 0
        ? [
            bilingual(
              `${damaged} marks are damaged and were not applied.`,
              `有 ${damaged} 条标记已损坏，没有生效。`,
            ),
          ]
        : [],
  };
}

/** A folder that is barred counts as holding a store, so that opening it reports the cause. */
function mayHaveStore(settings: Settings): boolean {
  try {
    return pathExists(storeFile(settings)) || foldersToBring(settings).length > 0;
  } catch {
    return true;
  }
}

/** With no store, this does not even load SQLite. */
export async function readMarks(settings: Settings): Promise<MarkLookup> {
  if (settings.ignoreMarks || !mayHaveStore(settings)) {
    return withoutMarks();
  }
  const read = await withStore(settings, (store) => ok(lookUpMarks(store)));
  return read.isOk() ? read.value : withoutMarks(read.error.message);
}
