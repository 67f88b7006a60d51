// What a tenant's money rents near their present home: the largest rooms, and the cheapest that are
// no smaller.
import type { Item, Listing } from '@ziroom/core';
import { monthlyTotalOf } from '@ziroom/detail-parser';
import { drawbacksOf, isGrave } from '../advice/drawbacks.ts';
import { Contest, type Entrant } from '../contest.ts';
import type { Rooms, Wish } from '../coverage/need.ts';
import { type Criteria, Judge } from '../judge.ts';
import { type RankBy, rankingFor } from '../ranking.ts';
import type { Rules } from '../rules/rules-schema.ts';
import type { PresentHome } from './present-home.ts';

const ROOMS_OF_EACH_KIND = 3;

export interface NearbyRoom {
  readonly card: Item;
  /** Missing if its page could not be read. */
  readonly detail?: Listing;
  readonly monthlyTotal?: number;
}

function listingOf(rooms: Rooms, card: Item): Listing | undefined {
  const detail = rooms.detailOf(card);
  return typeof detail === 'object' ? detail : undefined;
}

/** It opens the page of every leader, which alone gives the fee and may show a grave drawback. */
export class NearbyContest extends Contest {
  override entrants(rooms: Rooms): Entrant[] {
    const cards = rooms.cards.filter(
      (card) => this.isOfUse(card, rooms) && !this.hasUnreadRent(card, rooms),
    );
    return super.entrants({ cards, detailOf: (card) => rooms.detailOf(card) });
  }

  override wishFor(rooms: Rooms): Wish {
    const leaders = this.hopefuls(rooms).slice(0, this.terms.limit);
    return { ...super.wishFor(rooms), toOpen: leaders.filter(({ card }) => !rooms.detailOf(card)) };
  }

  /** The best first. */
  winners(rooms: Rooms): NearbyRoom[] {
    const passed = this.entrants(rooms).filter(({ judgement }) => judgement.kind === 'pass');
    return passed.slice(0, this.terms.limit).map(({ card }) => {
      const detail = listingOf(rooms, card);
      return { card, detail, monthlyTotal: detail && monthlyTotalOf(detail) };
    });
  }

  /** The rooms that might have won, had their rent or their fee been read. */
  unpriced(rooms: Rooms): Item[] {
    return rooms.cards.filter((card) => {
      const judgement = this.terms.judge.judge(card, rooms.detailOf(card));
      const lacksFee = judgement.kind === 'unknown' && judgement.rule === 'max_monthly_total';
      const mayMatch = judgement.kind !== 'fail' && this.isOfUse(card, rooms);
      return mayMatch && (lacksFee || this.hasUnreadRent(card, rooms));
    });
  }

  /** The site's rent filter may go by a promotion, so the list rent is held to the limit here. */
  private isOfUse(card: Item, rooms: Rooms): boolean {
    const { rent, today } = this.terms.judge.criteria;
    const drawbacks = drawbacksOf(card, listingOf(rooms, card), today);
    return (
      card.rent_unit !== 'day' &&
      (card.rent ?? 0) <= (rent.max ?? Infinity) &&
      !drawbacks.some((drawback) => isGrave(drawback, today))
    );
  }

  /** A card that shows only a promotion gets its list rent from its own page. */
  private hasUnreadRent(card: Item, rooms: Rooms): boolean {
    const awaitsPage = typeof card.promo_rent === 'number' && !rooms.detailOf(card);
    return card.rent_doubt !== undefined || (typeof card.rent !== 'number' && !awaitsPage);
  }
}

/** Rooms are held to the tenant's total if that is known, and otherwise to their rent. */
export function nearbyContests(
  { area, rent = 0, monthly_total }: PresentHome,
  asker: Pick<Criteria, 'today' | 'excludes'>,
): { largest: NearbyContest; cheaper: NearbyContest } {
  const contestOf = (rankBy: RankBy, most: number, ownRules: Rules): NearbyContest => {
    const rules = monthly_total ? { ...ownRules, max_monthly_total: most } : ownRules;
    return new NearbyContest({
      judge: new Judge({ ...asker, kinds: ['room'], rent: { max: Math.floor(most) }, rules }),
      ranking: rankingFor(rankBy, undefined),
      limit: ROOMS_OF_EACH_KIND,
    });
  };
  const money = monthly_total ?? rent;
  return {
    largest: contestOf('area', money, {}),
    cheaper: contestOf('rent', money - 1, { min_area: area }),
  };
}
