// The rooms of a search as plain data, which a page can narrow with no further load.
import type { Item, Listing, Range } from '@ziroom/core';
import type { DrawbackEntry } from '../advice/drawback-entries.ts';
import type { Drawback } from '../advice/drawbacks.ts';
import type { CommuteEntry } from '../commute/commute-entries.ts';
import type { Point } from '../commute/network.ts';
import type { CommuteDestination } from '../commute/planner.ts';

/** A search's item, and what a page needs besides. */
export interface BrowsedRoom extends Item {
  mark?: 'saved' | 'rejected';
  note?: string;
  /** In the order of the workplaces. */
  commutes?: CommuteEntry[];
  drawbacks: DrawbackEntry[];
  /** The list rents of the rooms that are taken together. */
  rent_together?: number;
  /** The address of its card's photo, for `getPhoto`. */
  photo?: string;
  /** Its station as the metro map names it, or else as its card does. */
  station?: string;
  /** The rent that the site's rent filter goes by, where that is not `rent`. */
  filter_rent?: number;
  /** Of its flat, if its card says. */
  bedrooms?: number;
  /** Those of its card's drawbacks that keep it from being picked, unless they are accepted. */
  grave_drawbacks?: Drawback['code'][];
  /** Its own page, where that was needed to decide a rule. */
  detail?: Listing;
}

/** `to` is a station or plain coordinates, which a request can repeat with no look-up. */
export interface Workplace extends CommuteDestination {
  readonly name: string;
  readonly point: Point;
}

/** What `refine` needs of the driver's `RoomSet`. */
export interface RefinableRooms {
  /** The cheapest first. Rejected rooms are among them, with their mark. */
  readonly rooms: readonly BrowsedRoom[];
  readonly workplaces: readonly Workplace[];
  /** The range of rents that was asked for. */
  readonly rent: Range;
  /** The drawbacks that the request does not mind. */
  readonly accepted_drawbacks: readonly Drawback['code'][];
  /** An ISO date in China's time. */
  readonly today: string;
}
