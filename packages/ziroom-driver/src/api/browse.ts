// What a page needs to let a renter choose by eye: every match of a search, the metro, and photos.
import type { MetroMap, RefinableRooms, Workplace } from '@ziroom/analysis';
import { z } from 'zod';
import type { CallOptions, LongCallOptions, Reply } from './calls.ts';
import { type Relaxation, searchRequestSchema } from './shortlist.ts';

/** A search's request. What only shapes a shortlist, such as `limit` and `rank_by`, has no effect. */
export const browseRequestSchema = searchRequestSchema.omit({ cursor: true });
export type BrowseRequest = z.input<typeof browseRequestSchema>;

export interface RoomSet extends RefinableRooms {
  readonly city: string;
  /**
   * `checking`: the site's check is waiting for the user, and the reading goes on after it.
   * `done`: nothing more will be read, though see `complete`. `stopped`: the signal ended it.
   */
  readonly state: 'reading' | 'checking' | 'done' | 'stopped' | 'failed';
  /** Whether `rooms` are proven to be all that match. Only then does none mean that there is none. */
  readonly complete: boolean;
  /** Set if the list is too long to read whole: `rooms` are the matches up to this rent. */
  readonly up_to_rent?: number;
  /** Rooms that are not in `rooms`, since their own pages have yet to decide a rule. */
  readonly undecided: number;
  readonly loads_done: number;
  /** Estimates, which may grow as the site gives its counts. */
  readonly loads_left: number;
  readonly seconds_left: number;
  /** With `checking`: what the user must do. */
  readonly check?: string;
  /** With `failed`. The rooms that were read are kept, and the same request goes on from them. */
  readonly failure?: { readonly code: string; readonly message: string };
  /** Wider searches, if a complete set has fewer than three rooms. */
  readonly relaxations?: readonly Relaxation[];
  readonly warnings: readonly string[];
  /** When the oldest of its facts was read. `max_age_minutes: 0` reads them again. */
  readonly fetched_at: string;
  readonly notice?: string;
}

export interface BrowseOptions extends LongCallOptions {
  /** Given the whole set so far, as it grows. The last set is the call's value. */
  readonly onRooms?: (rooms: RoomSet) => void;
}

export interface ReadingEstimate {
  /** 0 if memory holds it all. */
  readonly loads: number;
  readonly seconds: number;
  /** Set if the site has yet to give a count, so that it may take more. */
  readonly at_least: boolean;
  /** The above as a sentence. */
  readonly summary: string;
}

export const metroMapRequestSchema = z.strictObject({ city: z.string().max(100) });
export type MetroMapRequest = z.input<typeof metroMapRequestSchema>;

export const workplaceRequestSchema = metroMapRequestSchema.extend({
  /** A station, a map's link or share text, a listing, a building, or "lng,lat". */
  place: z.string().trim().min(1).max(2000),
});
export type WorkplaceRequest = z.input<typeof workplaceRequestSchema>;

export interface FoundWorkplace extends Workplace {
  /** How the place was understood. */
  readonly warnings: readonly string[];
}

export const photoRequestSchema = z.strictObject({
  /** A room's `photo`, or one of a listing's `photos`, or its `floor_plan`. */
  url: z.string().max(2000),
  /** The most pixels on either side. */
  width: z.number().int().min(16).max(1600).default(640),
});
export type PhotoRequest = z.input<typeof photoRequestSchema>;

export interface PhotoFile {
  readonly type: 'image/jpeg' | 'image/png';
  readonly bytes: Uint8Array;
}

export interface BrowseMethods {
  /**
   * Reads every match, the cheapest first, with no time limit. A stop, or a failure after some cards
   * were read, gives the rooms so far with that `state`.
   */
  browseRooms(request: BrowseRequest, options?: BrowseOptions): Reply<RoomSet>;
  /** What `browseRooms` would have to load. It loads no page. */
  estimateReading(request: BrowseRequest, options?: CallOptions): Reply<ReadingEstimate>;
  getMetroMap(request: MetroMapRequest, options?: CallOptions): Reply<MetroMap>;
  findWorkplace(request: WorkplaceRequest, options?: CallOptions): Reply<FoundWorkplace>;
  /** Any host but Ziroom's is `invalid_argument`. */
  getPhoto(request: PhotoRequest, options?: CallOptions): Reply<PhotoFile>;
}
