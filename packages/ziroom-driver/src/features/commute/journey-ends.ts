// The two ends of `get_commute`'s journeys, each a place or a listing.
import {
  type CommuteDestination,
  type CommuteHome,
  findLink,
  isMapLink,
  type MetroNetwork,
  spellCoordinates,
} from '@ziroom/analysis';
import { createFailure, tidy } from '@ziroom/core';
import { parseListingLink } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { getListing } from '../../inventory/listings.ts';
import type { Visit } from '../../inventory/visit.ts';
import { BlockPolicy } from '../../loading/block-policy.ts';
import type { Note } from '../../messages/index.ts';
import { resolvePlace } from '../../reading/places/resolve-place.ts';
import type { Failure } from '../../support/failures.ts';

/** A link of Ziroom's, or a listing's bare id. No station or pair of coordinates looks like either. */
const MEANT_AS_LISTING = /ziroom|\.html|^\d{6,}$/i;

/** A listing, or a place as the planner takes it. */
export type JourneyStart = { readonly home: CommuteHome } | { readonly place: string };

export type Destination = Pick<CommuteDestination, 'to' | 'name'> & {
  readonly typed: string;
  readonly isListing: boolean;
};

type NamedHome = CommuteHome & { readonly community?: string | null };

export function isMeantAsListing(typed: string): boolean {
  const link = findLink(typed);
  return MEANT_AS_LISTING.test(tidy(typed)) && !(link && isMapLink(link));
}

/** Reads each listing once, however often it is given. */
export class EndReader {
  /** How places were understood, by their text. */
  readonly notes: Map<string, Note> = new Map();
  private readonly blocks = new BlockPolicy({ blocksToTolerate: 1 });
  private readonly byUrl = new Map<string, Result<NamedHome, Failure>>();

  constructor(
    private readonly visit: Visit,
    private readonly network: MetroNetwork,
  ) {}

  async readStart(typed: string): Promise<Result<JourneyStart, Failure>> {
    return isMeantAsListing(typed)
      ? (await this.readListing(typed)).map((home) => ({ home }))
      : (await this.readPlace(typed)).map(({ to }) => ({ place: to }));
  }

  async readDestination(typed: string): Promise<Result<Destination, Failure>> {
    if (!isMeantAsListing(typed)) {
      return (await this.readPlace(typed)).map((place) => ({ ...place, typed, isListing: false }));
    }
    return (await this.readListing(typed)).andThen(({ coordinates, metro, community }) => {
      const listing = { typed, isListing: true, ...(community && { name: community }) };
      if (coordinates) {
        return ok({ ...listing, to: spellCoordinates(coordinates) });
      }
      if (!metro) {
        return err(createFailure('invalid_argument', { code: 'home_names_no_station' } as const));
      }
      this.notes.set(typed, { code: 'journey_ends_at_station', ...metro });
      return ok({ ...listing, to: metro.station });
    });
  }

  private async readPlace(
    typed: string,
  ): Promise<Result<Pick<Destination, 'to' | 'name'>, Failure>> {
    const { settings, signal } = this.visit;
    const place = await resolvePlace({ settings, network: this.network, signal }, typed);
    return place.map(({ note, ...resolved }) => {
      if (note) {
        this.notes.set(typed, note);
      }
      return resolved;
    });
  }

  private async readListing(link: string): Promise<Result<NamedHome, Failure>> {
    const { city } = this.network;
    const address = parseListingLink(link, city);
    if (address.isErr()) {
      return err(address.error);
    }
    const { url, city: listingCity } = address.value;
    if (listingCity.name !== city) {
      const found = listingCity.name;
      return err(
        createFailure('invalid_argument', { code: 'journey_start_in_other_city', found, city }),
      );
    }
    const listing =
      this.byUrl.get(url) ?? (await this.blocks.run(() => getListing(this.visit, address.value)));
    this.byUrl.set(url, listing);
    return listing;
  }
}
