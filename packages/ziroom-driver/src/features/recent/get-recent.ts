// Where the user left off. It reads only what is stored, so it loads no page and starts no browser.
import { describeChange } from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import { partition, pick, sumBy } from 'es-toolkit';
import { err, ok, type Result, safeTry } from 'neverthrow';
import type { CallOptions, Reply } from '../../api/calls.ts';
import { type MarkEntry, MOST_MARKS } from '../../api/marks.ts';
import {
  type Recent,
  type RecentRequest,
  recentRequestSchema,
  recentSchema,
  searchArgumentsSchema,
} from '../../api/recent.ts';
import type { Watch } from '../../api/watch.ts';
import type { Ziroom } from '../../api/ziroom.ts';
import type { Note } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { markKey } from '../../store/user/mark-lookup.ts';
import { clearHistory, readHistory } from '../../store/user/search-history.ts';
import { withStore } from '../../store/user/store.ts';
import type { Failure } from '../../support/failures.ts';
import { countThatFits, withNotesThatFit } from '../../support/reply-size.ts';
import type { Settings } from '../../support/settings.ts';
import { type LoggedChanges, readLoggedChanges } from './logged-changes.ts';

/** What other features lend to this one. */
export type Lists = Pick<Ziroom, 'listWatches' | 'listMarkedListings'>;

interface OwnFacts extends Pick<Recent, 'searches' | 'cleared'> {
  readonly logged: LoggedChanges;
  readonly notes: readonly Note[];
}

/** Of saved rooms, and of watches. */
const MOST_LISTED = 20;
const WATCH_FIELDS = recentSchema.shape.watches.element.keyof().exclude(['unread_changes']).options;

/** A history that cannot be read must not keep the rest from the user. */
function readSearches(settings: Settings): Pick<OwnFacts, 'searches' | 'notes'> {
  const history = readHistory(settings);
  if (history.isErr()) {
    return { searches: [], notes: [history.error.note] };
  }
  const { searches: stored, damaged } = history.value;
  const searches = stored.flatMap(({ searched_at, arguments: given }) => {
    const valid = searchArgumentsSchema.safeParse(given).data;
    return valid ? { searched_at, arguments: valid } : [];
  });
  const count = damaged + stored.length - searches.length;
  return { searches, notes: count > 0 ? [{ code: 'history_entries_unreadable', count }] : [] };
}

async function readOwnFacts(
  settings: Settings,
  { clear_history }: RecentRequest,
): Promise<Result<OwnFacts, Failure>> {
  if (settings.ignoreMarks) {
    return err(createFailure('invalid_argument', { code: 'recent_not_offered' }));
  }
  return safeTry<OwnFacts, Failure>(async function* () {
    const cleared = clear_history ? yield* await clearHistory(settings) : undefined;
    const logged = yield* await withStore(settings, readLoggedChanges);
    return ok({ ...readSearches(settings), cleared, logged });
  });
}

function savedEntries(marks: readonly MarkEntry[], logged: LoggedChanges): Recent['saved'] {
  const entries = marks.map((entry): Recent['saved'][number] => {
    const change = logged.latestOfSaved.get(markKey(entry));
    const isNews = change && change.detected_at > (entry.checked_at ?? entry.marked_at);
    return isNews ? { ...entry, seen_by_watch: describeChange(change) } : entry;
  });
  return partition(entries, (entry) =>
    Boolean(entry.seen_by_watch || entry.changes?.length),
  ).flat();
}

function watchEntries(watches: readonly Watch[], logged: LoggedChanges): Recent['watches'] {
  const entries = watches.map((watch) => ({
    ...pick(watch, WATCH_FIELDS),
    unread_changes: logged.unread.get(watch.name) ?? 0,
  }));
  return partition(entries, (watch) =>
    Boolean(watch.unread_changes || watch.failure || watch.problems || watch.pending),
  ).flat();
}

/** Each list is cut to the same length, and the user's notes are shortened first. */
function shortened(whole: Recent, { say, settings }: Runtime): Recent {
  const { searches, saved, watches } = whole;
  const longest = Math.max(searches.length, saved.length, watches.length);
  const replyOf = (count: number, rooms: Recent['saved'], notes: readonly Note[] = []): Recent => {
    const cut: Note[] = count < longest ? [{ code: 'recent_shortened' }] : [];
    return {
      ...whole,
      searches: searches.slice(0, count),
      saved: rooms,
      watches: watches.slice(0, count),
      warnings: [...whole.warnings, ...[...cut, ...notes].map(say)],
    };
  };
  if (!settings.fitsReplies) {
    return replyOf(MOST_LISTED, saved.slice(0, MOST_LISTED));
  }
  const fitted = (count: number): Recent =>
    withNotesThatFit(saved.slice(0, count), (rooms, notes) => replyOf(count, rooms, notes));
  return fitted(countThatFits(MOST_LISTED, fitted));
}

export function getRecent(
  runtime: Runtime,
  lists: Lists,
  input: RecentRequest = {},
  { signal }: CallOptions = {},
): Reply<Recent> {
  const call = { schema: recentRequestSchema, input, signals: [signal] };
  return safeTry(async function* () {
    const own = yield* runtime.run(call, (request) => readOwnFacts(runtime.settings, request));
    const marks = yield* lists.listMarkedListings({ mark: 'saved', limit: MOST_MARKS }, { signal });
    const { watches: all } = yield* lists.listWatches({ signal });
    const watches = watchEntries(all, own.logged);
    const whole: Recent = {
      searches: own.searches,
      ...(own.cleared !== undefined && { cleared: own.cleared }),
      saved: savedEntries(marks.listings, own.logged),
      saved_total: marks.total,
      watches,
      watches_total: watches.length,
      unread_changes: sumBy(watches, ({ unread_changes }) => unread_changes),
      warnings: [...own.notes.map(runtime.say), ...marks.warnings],
    };
    return ok(runtime.withFakeNotice(shortened(whole, runtime)));
  });
}
