// Saved and rejected rooms, and their notes. A change shows at once, and is taken back if the
// server cannot store it.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { MarkedList, MarkedListing } from '@ziroom/driver';
import { call } from '../api/index.ts';
import { roomKey } from '../room/room-path.ts';

export const MOST_MARKS = 5000;

export type MarkEntry = MarkedList['listings'][number];

export interface Marking {
  readonly mark?: MarkEntry['mark'] | undefined;
  readonly note?: string | undefined;
}

export interface MarkableRoom extends Marking {
  readonly url: string;
}

interface Failure {
  readonly code: string;
  readonly message: string;
}

const stored = signal<MarkedList | undefined>(undefined);
const failure = signal<Failure | undefined>(undefined);
/** By `roomKey`: what has been changed here since the list was read. */
const changed = signal<ReadonlyMap<string, Marking>>(new Map());
/** By `roomKey`: the last of a room's writes that are under way, which go one after another. */
const writes = new Map<string, Promise<unknown>>();
let latestReading = 0;

/** Undefined until it has been read. */
export const markedList: ReadonlySignal<MarkedList | undefined> = stored;
export const marksFailure: ReadonlySignal<Failure | undefined> = failure;

const entries = computed(
  () => new Map(stored.value?.listings.map((entry) => [roomKey(entry), entry])),
);

export function markEntryOf(room: MarkableRoom): MarkEntry | undefined {
  return entries.value.get(roomKey(room));
}

/** A room's mark and note as they are now. Those that it came with count until the list is read. */
export function markingOf(room: MarkableRoom): Marking {
  const key = roomKey(room);
  const { mark, note } =
    changed.value.get(key) ?? (stored.value ? entries.value.get(key) : room) ?? {};
  return { mark, note };
}

/** The rooms with their present marks. A room whose mark has not changed stays the same object. */
export function withMarks<Room extends MarkableRoom>(rooms: readonly Room[]): Room[] {
  return rooms.map((room) => {
    const now = markingOf(room);
    return now.mark === room.mark && now.note === room.note ? room : { ...room, ...now };
  });
}

/** Reads the list, which an agent or the command line may have changed. It loads no page. */
export async function loadMarks(): Promise<void> {
  latestReading += 1;
  const reading = latestReading;
  const reply = await call('listMarkedListings', { limit: MOST_MARKS });
  if (reading !== latestReading) {
    return;
  }
  batch(() => {
    failure.value = reply.error;
    if (reply.value) {
      stored.value = reply.value;
      changed.value = new Map([...changed.value].filter(([key]) => writes.has(key)));
    }
  });
}

export type Written = { readonly value?: MarkedListing; readonly error?: Failure };

/** With no `note`, the stored one stays. With no `mark`, the mark and its note are removed. */
export async function writeMark(room: MarkableRoom, { mark, note }: Marking): Promise<Written> {
  const key = roomKey(room);
  const before = markingOf(room);
  const show = (marking: Marking): void => {
    changed.value = new Map(changed.value).set(key, marking);
  };
  show(mark ? { mark, note: note ?? before.note } : {});
  const write = Promise.resolve(writes.get(key)).then(() =>
    call('markListing', { url: room.url, mark: mark ?? 'none', note }),
  );
  writes.set(key, write);
  const reply = await write;
  if (writes.get(key) === write) {
    writes.delete(key);
    if (reply.error) {
      show(before);
    }
    void loadMarks();
  }
  return reply;
}

/** Reads the list now, and whenever the renter comes back to this window. */
export function followMarks(): void {
  addEventListener('focus', loadMarks);
  void loadMarks();
}
