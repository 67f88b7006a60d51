// Gives a caller the growing set of a reading.
import type { RoomSet } from '../../../api/browse.ts';
import type { Visit } from '../../../inventory/visit.ts';
import type { Runtime } from '../../../runtime/runtime.ts';
import { secondsFor } from './browse-plan.ts';

const LEAST_GAP_MS = 250;
/** A set costs time for each of its rooms to make, send and draw, so larger ones come more seldom. */
const GAP_MS_FOR_EACH_ROOM = 1;

export class RoomFeed {
  private paced?: { readonly visit: Visit; readonly loadsBefore: number };
  private currentSet?: () => RoomSet | undefined;
  private nextAt = -Infinity;

  constructor(
    private readonly runtime: Runtime,
    private readonly onRooms: ((rooms: RoomSet) => void) | undefined,
  ) {}

  /** The time left goes by how long this visit's loads have taken. */
  takePaceFrom(visit: Visit): void {
    this.paced = { visit, loadsBefore: visit.loads };
  }

  /** Gives the current set now, and again at each step. */
  follow(currentSet: () => RoomSet | undefined): void {
    this.currentSet = currentSet;
    this.nextAt = -Infinity;
    this.update();
  }

  stopFollowing(): void {
    this.currentSet = undefined;
  }

  /** To be called at each step. The first rooms are never held back. */
  update(): void {
    const { settings } = this.runtime;
    const isDue = this.onRooms !== undefined && settings.now() >= this.nextAt;
    const set = isDue ? this.currentSet?.() : undefined;
    if (!set) {
      return;
    }
    this.give({ ...set, seconds_left: secondsFor(set.loads_left, settings, this.msALoad()) });
    if (set.rooms.length > 0) {
      this.nextAt =
        settings.now() + Math.max(LEAST_GAP_MS, set.rooms.length * GAP_MS_FOR_EACH_ROOM);
    }
  }

  give(set: RoomSet): void {
    this.onRooms?.(this.runtime.withFakeNotice(set));
  }

  private msALoad(): number {
    if (!this.paced) {
      return 0;
    }
    const { visit, loadsBefore } = this.paced;
    const loads = visit.loads - loadsBefore;
    return loads > 0 ? (visit.settings.now() - visit.begunAt) / loads : 0;
  }
}
