// The few rooms that are ticked, to compare or to send.
import { type ReadonlySignal, signal } from '@preact/signals';
import { roomKey } from '../room/room-path.ts';
import { readStored, writeStored } from '../shell/storage.ts';

export const MOST_CHOSEN = 30;
export const MOST_COMPARED = 10;
const STORAGE_KEY = 'chosen-rooms';

export interface ChosenRoom {
  readonly url: string;
  readonly name: string;
}

function readChosen(): ChosenRoom[] {
  const stored = readStored('browser', STORAGE_KEY);
  return Array.isArray(stored)
    ? stored.filter((room) => typeof room?.url === 'string' && typeof room.name === 'string')
    : [];
}

const rooms = signal<readonly ChosenRoom[]>(readChosen());
export const chosen: ReadonlySignal<readonly ChosenRoom[]> = rooms;

// Rooms are often opened in tabs of their own, and ticked there.
addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) {
    rooms.value = readChosen();
  }
});

export function setChosen(next: readonly ChosenRoom[]): void {
  rooms.value = next.slice(0, MOST_CHOSEN).map(({ url, name }) => ({ url, name }));
  writeStored('browser', STORAGE_KEY, rooms.value);
}

export function isChosen(room: Pick<ChosenRoom, 'url'>): boolean {
  const key = roomKey(room);
  return rooms.value.some((each) => roomKey(each) === key);
}

/** False if there is no place for one more. */
export function choose(room: ChosenRoom): boolean {
  if (!isChosen(room)) {
    setChosen([...rooms.value, room]);
  }
  return isChosen(room);
}

export function unchoose(room: Pick<ChosenRoom, 'url'>): void {
  setChosen(rooms.value.filter((each) => roomKey(each) !== roomKey(room)));
}
