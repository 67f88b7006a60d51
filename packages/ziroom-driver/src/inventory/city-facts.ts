// What one visit knows of a city, and how each kind of fact is filed in memory.

import type { Known, ListingFact, PricedListPage, Proof } from '@ziroom/analysis';
import type { City, PriceHabits } from '@ziroom/list-parser';
import type { Fact, Memory } from '../store/memory/memory.ts';
import { Positions } from './positions.ts';

/** Which facts a reading may use. A cursor and a paused watch keep it, to go on with the same. */
export interface Freshness {
  /** Nothing that was read before this. */
  readonly notBefore: number;
  /** When the reading began. A provisional fact serves only if it was found since. */
  readonly startedAt: number;
  /** A listing's page that was read since this still decides rules, while its card is unchanged. */
  readonly detailsNotBefore?: number;
}

export function pageFact({ host }: City, page: PricedListPage): Fact {
  return { name: `page ${page.id}`, subject: `pages ${host}`, at: page.at, value: page };
}

export function proofFact({ host }: City, proof: Proof): Fact {
  return { name: `proof ${proof.id}`, subject: `proofs ${host}`, at: proof.at, value: proof };
}

export function listingFact({ host }: City, listing: ListingFact): Fact {
  return {
    name: `listing ${listing.url}`,
    subject: `listings ${host}`,
    at: listing.at,
    value: listing,
  };
}

/** It keeps all that it has once known, so that clearing the memory cannot undercut a reading. */
export class CityFacts {
  readonly positions: Positions;
  private readonly pages = new Map<string, PricedListPage>();
  private readonly proofs = new Map<string, Proof>();
  private readonly listings = new Map<string, ListingFact>();

  constructor(
    private readonly memory: Memory,
    private readonly city: City,
    private readonly freshness: Freshness,
    private readonly habits: () => PriceHabits,
  ) {
    this.positions = new Positions(memory, city);
  }

  /** With what other calls and processes have read meanwhile. */
  known(): Known {
    // A proof is written after its pages, so it is looked up before them.
    for (const proof of this.recall<Proof>('proofs')) {
      this.proofs.set(proof.id, proof);
    }
    for (const page of this.recall<PricedListPage>('pages')) {
      this.addPage(page);
    }
    const { notBefore, detailsNotBefore = notBefore } = this.freshness;
    for (const listing of this.recall<ListingFact>(
      'listings',
      Math.min(notBefore, detailsNotBefore),
    )) {
      if (listing.at >= notBefore) {
        this.addListing(listing);
      } else if (listing.page) {
        this.addListing({ ...listing, isOld: true });
      }
    }
    return {
      pages: this.pagesAtHand,
      proofs: [...this.proofs.values()],
      listings: this.listings,
      habits: this.habits(),
    };
  }

  /** The pages that it has met so far, with no look in memory. */
  get pagesAtHand(): PricedListPage[] {
    return [...this.pages.values()];
  }

  addPage(page: PricedListPage): void {
    this.pages.set(page.id, this.pages.get(page.id) ?? page);
  }

  addListing(listing: ListingFact): void {
    if (listing.at > (this.listings.get(listing.url)?.at ?? -Infinity)) {
      this.listings.set(listing.url, listing);
      const coordinates = listing.page?.facts.coordinates;
      if (coordinates) {
        this.positions.note(listing.url, coordinates);
      }
    }
  }

  rememberProof(proof: Proof): void {
    this.proofs.set(proof.id, proof);
    this.memory.remember(proofFact(this.city, proof));
  }

  private recall<Value extends { at: number; isProvisional: boolean }>(
    kind: string,
    notBefore = this.freshness.notBefore,
  ): Value[] {
    const { startedAt } = this.freshness;
    return this.memory
      .recall<Value>(`${kind} ${this.city.host}`, notBefore)
      .filter(({ at, isProvisional }) => !isProvisional || at >= startedAt);
  }
}
