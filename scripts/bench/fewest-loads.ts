// The fewest loads that could prove an answer, from the site's own records. They are a lower bound:
// a list whose needed rooms have all been seen costs nothing, though a program may have to load a
// page to learn that it holds no other.
import type { FakeSite, Room } from '@ziroom/driver/fake';
import { sumBy } from 'es-toolkit';

const CARDS_A_PAGE = 30;
const PAGES_THAT_HIDE_ONE = 3;

export interface Needs {
  /** For each site search, the rooms whose cards must be seen. */
  readonly lists: readonly (readonly Room[])[];
  /** The ids of the listings whose own pages must be opened. */
  readonly listings: readonly (string | undefined)[];
}

/**
 * The pages that hold so many cards, and one load for each listing that those pages hide; or, if they
 * are fewer, first pages that each begin at the rent where the one before ended.
 */
export function loadsForCards(cards: number): number {
  const hidden = Math.min(PAGES_THAT_HIDE_ONE, Math.floor(cards / CARDS_A_PAGE));
  return Math.min(Math.ceil(cards / CARDS_A_PAGE) + hidden, Math.ceil(cards / (CARDS_A_PAGE - 1)));
}

/** Of lists that are read whole, with nothing remembered. An empty one takes a load too. */
export function loadsForWholeLists(site: FakeSite, urls: readonly string[]): number {
  return sumBy(urls, (url) => Math.max(1, loadsForCards(site.truth(url).all.length)));
}

/** The rooms that beat `bar`, and the first that does not. A filter could skip the daily lets. */
export function roomsUpTo(
  bar: number,
  rooms: readonly Room[],
  key: (room: Room) => number,
): Room[] {
  const inOrder = rooms.filter(({ daily }) => !daily).sort((a, b) => key(a) - key(b));
  return inOrder.slice(0, inOrder.filter((room) => key(room) < bar).length + 1);
}

/** What the site has served so far in a sitting. */
export class Served {
  private readonly pages = new Set<string>();
  private readonly cards = new Set<string>();

  constructor(private readonly site: FakeSite) {}

  /** Notes these loads, and gives how many of them were of a page that had been served before. */
  add(urls: readonly string[]): number {
    const before = this.pages.size;
    for (const url of urls) {
      const { pathname } = new URL(url);
      if (pathname.startsWith('/z/')) {
        const number = Number(/[/-]p(\d+)/.exec(pathname)?.[1] ?? 1);
        const { filters, onPage } = this.site.truth(url, number);
        this.pages.add(JSON.stringify([filters, number]));
        for (const { id } of onPage) {
          this.cards.add(id);
        }
      } else {
        this.pages.add(pathname);
      }
    }
    return urls.length - (this.pages.size - before);
  }

  loadsToProve({ lists, listings }: Needs): number {
    const unseen = lists.map((rooms) => rooms.filter(({ id }) => !this.cards.has(id)).length);
    const unopened = listings.filter((id) => !this.pages.has(`/x/${id}.html`));
    return sumBy(unseen, loadsForCards) + unopened.length;
  }
}
