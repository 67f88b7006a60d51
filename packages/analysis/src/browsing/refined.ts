// What `refine` takes and gives.
import type { Listing } from '@ziroom/core';
import type { PickLabel } from '../advice/picks.ts';
import type { Control, Refinement } from './refinement.ts';
import type { BrowsedRoom } from './room-set.ts';

/** What has been learnt since the rooms were read. */
export interface LearntSince {
  /** By a room's `url`: the listing that `getListing` gave, or `gone` for `listing_not_found`. */
  readonly details?: ReadonlyMap<string, Listing | 'gone'>;
}

export interface BrowsedPick extends BrowsedRoom {
  labels: PickLabel[];
  /** In Chinese: why it was picked, and what it gives up. */
  why: string;
}

/** Each is a number of matches, with the other controls as they are. */
export interface ControlCounts {
  /** With that control released. For `include_rejected`, with rejected rooms shown. */
  readonly without: Readonly<Record<Control, number>>;
  /** With that switch on. */
  readonly exclude_top_floor: number;
  readonly exclude_ground_floor: number;
  /** With only that side chosen. */
  readonly facing: Readonly<Record<'东' | '南' | '西' | '北', number>>;
  /** With `max_bedrooms` at 1 to 6. */
  readonly max_bedrooms: Readonly<Record<number, number>>;
  /** How many rejected rooms meet the other controls. */
  readonly rejected: number;
}

/** The least change to one control that lets more rooms in, with no page load. */
export interface LooserRefinement {
  readonly control: Control;
  /** In Chinese, such as 预算加到 3300 元，有 4 套. */
  readonly summary: string;
  readonly matches: number;
  /** The whole refinement to use. */
  readonly refinement: Refinement;
}

export interface Refined {
  /** In the refinement's order. */
  readonly matches: readonly BrowsedRoom[];
  /** The cheapest first. */
  readonly picks: readonly BrowsedPick[];
  /** The `url` of each pick that is not in `details`. Its page would give its monthly total. */
  readonly toOpen: readonly string[];
  /** The matches as they would be with no station chosen, for the diagram. */
  readonly atAnyStation: readonly BrowsedRoom[];
  /** Rooms that only their own pages could show to match. A search with these controls opens them. */
  readonly undecided: number;
  readonly counts: ControlCounts;
  /** Given with fewer than three matches. */
  readonly loosenings: readonly LooserRefinement[];
}
