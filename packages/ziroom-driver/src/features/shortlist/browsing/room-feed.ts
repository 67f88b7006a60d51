// Gives a caller the growing set of a reading.
import type { RoomSet } from '../../../api/browse.ts';
import type { Runtime } from '../../../runtime/runtime.ts';
import { type BrowsePlan, recallFindings } from './browse-plan.ts';
import { setSoFar } from './room-sets.ts';

const LEAST_GAP_MS = 250;
/** A set costs time for each of its rooms to make, send and draw, so larger ones come more seldom. */
const GAP_MS_FOR_EACH_ROOM = 1;

export class RoomFeed {
  private followed?: { readonly plan: BrowsePlan; readonly at: number; readonly loads: number };
  private nextAt = -Infinity;

  constructor(
    private readonly runtime: Runtime,
    private readonly onRooms: ((rooms: RoomSet) => void) | undefined,
  ) {}

  /** Begins with what memory holds of the plan's rooms. */
  follow(plan: BrowsePlan): void {
    this.followed = { plan, at: this.runtime.settings.now(), loads: plan.visit.loads };
    this.nextAt = -Infinity;
    this.update();
  }

  stopFollowing(): void {
    this.followed = undefined;
  }

  /** To be called at each step. The first rooms are never held back. */
  update(): void {
    const { settings, say } = this.runtime;
    const now = settings.now();
    if (!this.onRooms || !this.followed || now < this.nextAt) {
      return;
    }
    const { plan, at, loads } = this.followed;
    const msALoad = (now - at) / Math.max(1, plan.visit.loads - loads);
    const set = setSoFar(recallFindings(plan), say, msALoad);
    this.give(set);
    if (set.rooms.length > 0) {
      this.nextAt =
        settings.now() + Math.max(LEAST_GAP_MS, set.rooms.length * GAP_MS_FOR_EACH_ROOM);
    }
  }

  give(set: RoomSet): void {
    this.onRooms?.(this.runtime.withFakeNotice(set));
  }
}
