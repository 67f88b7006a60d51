// One renter with one channel, who knows what the site really had. It shares no code with the product.
import type { Offer } from './week.ts';

const ENTRY = /【(?<kind>新上|降价)】[^【]*?(?<rent>\d+) 元\/月(?! →)[^【]*?\/x\/(?<id>\d+)\.html/g;
const NOTICE = /检查失败|只查到一部分|已恢复正常|没有检查|照常进行/;

export class Renter {
  readonly counts = {
    messages: 0,
    notices: 0,
    listed: 0,
    repeated: 0,
    noNews: 0,
    untrue: 0,
    unlisted: 0,
    wentWhileHeld: 0,
  };
  /** The highest rent that each room has had since the renter last heard of it. */
  private readonly known: Map<string, number>;
  /** The rooms of a message whose sender was killed before it could record that. */
  private readonly mayRepeat = new Set<string>();
  private owed = new Set<string>();
  private free: ReadonlyMap<string, Offer>;

  constructor(atStart: ReadonlyMap<string, Offer>) {
    this.free = atStart;
    this.known = new Map([...atStart].map(([id, { rent }]) => [id, rent]));
  }

  /** The rooms as a check has just found them. */
  siteShows(free: ReadonlyMap<string, Offer>): void {
    this.counts.wentWhileHeld += [...this.owed].filter((id) => !free.has(id)).length;
    this.free = free;
    this.owed = new Set();
    for (const [id, { rent }] of free) {
      if (rent < (this.known.get(id) ?? Infinity)) {
        this.owed.add(id);
      } else {
        this.known.set(id, rent);
      }
    }
  }

  reads(messages: readonly string[], { wasSenderKilled }: { wasSenderKilled: boolean }): void {
    for (const message of messages) {
      const entries = [...message.matchAll(ENTRY)];
      this.counts.messages += 1;
      if (entries.length === 0) {
        this.counts[NOTICE.test(message) ? 'notices' : 'noNews'] += 1;
      }
      for (const { groups } of entries) {
        this.readsOf(groups?.id ?? '', Number(groups?.rent), wasSenderKilled);
      }
    }
  }

  private readsOf(id: string, rent: number, wasSenderKilled: boolean): void {
    const isRepeat = this.mayRepeat.delete(id);
    if (wasSenderKilled) {
      this.mayRepeat.add(id);
    }
    if (this.free.get(id)?.rent !== rent) {
      this.counts.untrue += 1;
    } else if (this.owed.delete(id)) {
      this.counts.listed += 1;
      this.known.set(id, rent);
    } else {
      this.counts[isRepeat ? 'repeated' : 'noNews'] += 1;
    }
  }

  /** Nothing stood in the way of a message, so every room should have been listed by now. */
  expectsAll(): void {
    this.counts.unlisted += this.owed.size;
  }
}
