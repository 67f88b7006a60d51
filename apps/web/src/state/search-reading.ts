// The reading of a search's rooms. It goes on while another page of the app is open.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { RoomSet } from '@ziroom/driver';
import { call } from '../api/index.ts';
import type { Conditions } from './search-address.ts';

const MOST_KEPT = 5;
const USUAL_MAX_AGE_MINUTES = 30;

export interface Reading {
  readonly request: Conditions;
  readonly state: RoomSet['state'];
  /** What this reading has found so far. */
  readonly found?: RoomSet | undefined;
  readonly failure?: RoomSet['failure'];
  /** The latest step, in words. */
  readonly step?: string | undefined;
  /** Set until a refresh is done. The earlier rooms show meanwhile, so a failure loses nothing. */
  readonly refresh?: { readonly startedAt: number; readonly earlier?: RoomSet } | undefined;
}

const current = signal<Reading | undefined>(undefined);
/** The readings of the last few searches, for Back. */
const kept = new Map<string, Reading>();
let stopper = new AbortController();

export const reading: ReadonlySignal<Reading | undefined> = current;

/** The rooms to show. */
export const roomSet: ReadonlySignal<RoomSet | undefined> = computed(
  () => current.value?.refresh?.earlier ?? current.value?.found,
);

export const isReading: ReadonlySignal<boolean> = computed(
  () => current.value?.state === 'reading' || current.value?.state === 'checking',
);

function maxAgeOf({ refresh }: Reading): { max_age_minutes?: number } {
  if (!refresh) {
    return {};
  }
  const minutes = Math.max(0, Date.now() - refresh.startedAt) / 60_000;
  return { max_age_minutes: Math.min(minutes, USUAL_MAX_AGE_MINUTES) };
}

async function read(start: Reading, maxAge: { max_age_minutes?: number } = {}): Promise<void> {
  stopper.abort();
  stopper = new AbortController();
  const stop = stopper.signal;
  const update = (change: Partial<Reading>): void => {
    if (!stop.aborted) {
      current.value = { ...(current.value ?? start), ...change };
    }
  };
  current.value = start;
  const { value, error } = await call(
    'browseRooms',
    { ...start.request, ...maxAge },
    {
      signal: stop,
      onProgress: (step) => update({ step }),
      onRooms: (found) =>
        update({ found, state: found.state === 'checking' ? 'checking' : 'reading' }),
    },
  );
  if (error) {
    update({ state: 'failed', failure: error });
  } else if (value.state === 'done') {
    update({ state: 'done', found: value, refresh: undefined });
  } else {
    update({ state: value.state, found: value, failure: value.failure });
  }
}

function keep(left: Reading): void {
  kept.set(JSON.stringify(left.request), left);
  for (const key of [...kept.keys()].slice(0, -MOST_KEPT)) {
    kept.delete(key);
  }
}

/** Reads the request's rooms, unless this page has them already. */
export function ensureReading(request: Conditions): void {
  const key = JSON.stringify(request);
  const last = current.peek();
  if (last && JSON.stringify(last.request) === key) {
    return;
  }
  const earlier = kept.get(key);
  kept.delete(key);
  if (last?.state === 'done') {
    keep(last);
  }
  if (earlier) {
    stopper.abort();
    current.value = earlier;
  } else {
    void read({ request, state: 'reading' });
  }
}

export function replaceFound(found: RoomSet): void {
  if (current.value) {
    current.value = { ...current.value, found };
  }
}

export function stopReading(): void {
  if (current.value && isReading.value) {
    stopper.abort();
    current.value = { ...current.value, state: 'stopped' };
  }
}

/** Goes on after a stop or a failure. The library remembers the pages that were read. */
export function resumeReading(): void {
  const last = current.value;
  if (last) {
    void read({ ...last, state: 'reading', failure: undefined, step: undefined }, maxAgeOf(last));
  }
}

export function refreshReading(): void {
  if (current.value) {
    const shown = roomSet.value;
    const refresh = { startedAt: Date.now(), ...(shown?.rooms.length && { earlier: shown }) };
    void read(
      { request: current.value.request, state: 'reading', refresh },
      { max_age_minutes: 0 },
    );
  }
}
