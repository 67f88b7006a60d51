// The best few rooms of a search, as a need: what must still be read to prove which they are.

import { type Item, perSquareMetre } from '@ziroom/core';
import { listingIdOf } from '@ziroom/detail-parser';
import type { PriceHabits } from '@ziroom/list-parser';
import { USUAL_PAGE_SIZE } from './coverage/gaps.ts';
import {
  LEAST_MONTHLY_RENT,
  type Need,
  type Rooms,
  type Stretch,
  type Wish,
} from './coverage/need.ts';
import { roomsTakenWith } from './flat-ranking.ts';
import type { Judge, Judgement } from './judge.ts';
import { byScore, type Ranking, type Scored, UNRANKED } from './ranking.ts';

export interface Entrant extends Scored {
  readonly judgement: Judgement;
}

export interface ContestTerms {
  readonly judge: Judge;
  readonly ranking: Ranking;
  readonly limit: number;
  /** For a ranking by commute: the minutes from the door of a station, by the site's label. */
  minutesFrom?(place: string): number | undefined;
}

/** Stations this many minutes apart are read together, which saves loads at little waste. */
const MINUTES_OF_A_RING = 5;
/** One page is opened ahead for so many that were turned down, so under a tenth can be wasted. */
const REJECTS_FOR_ONE_AHEAD = 10;
const MOST_AHEAD = 3;

function showsOnlyPromotion({ kind, rent, promo_rent }: Item): boolean {
  return kind === 'room' && rent === null && typeof promo_rent === 'number';
}

function isHopeful({ judgement }: Entrant): boolean {
  return judgement.kind === 'pass' || judgement.kind === 'needs_detail';
}

export class Contest implements Need {
  readonly trustsCount = true;
  readonly sort: Need['sort'];

  constructor(readonly terms: ContestTerms) {
    // The site may place 自如寓 anywhere in its order, so that order rules none of them out.
    this.sort = terms.judge.criteria.kinds.includes('apartment') ? undefined : terms.ranking.sort;
  }

  groupOf(place: string): number {
    const { minutesFrom } = this.terms;
    return minutesFrom ? Math.floor((minutesFrom(place) ?? Infinity) / MINUTES_OF_A_RING) : 0;
  }

  bestScoreIn({ places, rents, from }: Stretch, habits: PriceHabits): number {
    const { minutesFrom } = this.terms;
    if (rents.max < LEAST_MONTHLY_RENT) {
      return UNRANKED;
    }
    if (minutesFrom && places.length > 0) {
      return Math.min(...places.map((place) => minutesFrom(place) ?? UNRANKED));
    }
    switch (this.sort) {
      case undefined:
        return -Infinity;
      case 'price_asc': {
        const rent = Math.max(from, rents.min);
        return this.terms.ranking.leastScoreAt?.(rent) ?? rent;
      }
      case 'price_desc':
        // A falling order of promotions sets no bound on the list rents to come, and that none
        // has been seen rules out none on the pages to come.
        return habits.promotion?.sort === 'higher' ? from : -Infinity;
      default:
        return from;
    }
  }

  /** Every card with its judgement. Those that may match come first, the best of them first. */
  entrants(rooms: Rooms): Entrant[] {
    const all = rooms.cards.map((card) => this.enter(card, rooms));
    const ranked = this.withEachFlatOnce(all.filter(isHopeful).sort(byScore), rooms);
    return [
      ...ranked.filter(isHopeful),
      ...ranked.filter((each) => !isHopeful(each)),
      ...all.filter((each) => !isHopeful(each)),
    ];
  }

  /** Those that match, or may once their own pages have been read. */
  hopefuls(rooms: Rooms): Entrant[] {
    return this.entrants(rooms).filter(isHopeful);
  }

  wishFor(rooms: Rooms): Wish {
    const { limit } = this.terms;
    const entrants = this.entrants(rooms);
    const hopefuls = entrants.filter(isHopeful);
    const leaders = hopefuls.slice(0, limit);
    const ranked = leaders.filter(({ score }) => score < UNRANKED).length;
    const cardsForEach = (rooms.cards.length + 1) / (ranked + 1);
    // No further page could prove anything about rooms whose rents cannot be read.
    const isBlind =
      leaders.filter(({ card }) => card.rent === null).length >= limit && ranked === 0;
    const rejects = entrants.filter((each) => !isHopeful(each) && rooms.detailOf(each.card));
    const ahead = Math.min(MOST_AHEAD, Math.floor(rejects.length / REJECTS_FOR_ONE_AHEAD));
    const needsDetail = ({ judgement }: Entrant): boolean => judgement.kind === 'needs_detail';
    return {
      bar: isBlind && this.sort ? -Infinity : (hopefuls[limit - 1]?.score ?? Infinity),
      cardsWanted: Math.max(USUAL_PAGE_SIZE, (limit - ranked) * cardsForEach),
      leaders: leaders.map(({ card }) => card),
      toOpen: leaders.filter(needsDetail),
      likelyNext: hopefuls
        .slice(limit, limit + ahead)
        .filter(needsDetail)
        .map(({ card }) => card),
    };
  }

  /** Rooms that are taken together are one answer, which the best of them stands for. */
  private withEachFlatOnce(bestFirst: readonly Entrant[], rooms: Rooms): readonly Entrant[] {
    const { criteria } = this.terms.judge;
    if ((criteria.rules.min_vacant_rooms ?? 1) <= 1) {
      return bestFirst;
    }
    const shown = new Set<string | undefined>();
    return bestFirst.map((entrant): Entrant => {
      const { card, judgement } = entrant;
      const detail = rooms.detailOf(card);
      if (card.listing_id && shown.has(card.listing_id)) {
        return { ...entrant, judgement: { kind: 'fail', rule: 'same_flat' } };
      }
      if (judgement.kind === 'pass' && typeof detail === 'object') {
        for (const url of roomsTakenWith(card, detail, criteria)) {
          shown.add(listingIdOf(url));
        }
      }
      return entrant;
    });
  }

  /** A card with no list rent is taken at its best, until its own page has given that rent. */
  private enter(card: Item, rooms: Rooms): Entrant {
    const { judge, ranking } = this.terms;
    const detail = rooms.detailOf(card);
    if (detail || !showsOnlyPromotion(card)) {
      const score = ranking.score(card, typeof detail === 'object' ? detail : undefined);
      return { card, score: score ?? UNRANKED, judgement: judge.judge(card, detail) };
    }
    const rent = card.promo_rent;
    const atBest = { ...card, rent, rent_per_sqm: perSquareMetre(rent, card.rent_unit, card.area) };
    const judgement = judge.judge(atBest);
    return {
      card,
      score: ranking.score(atBest) ?? UNRANKED,
      judgement: judgement.kind === 'pass' ? { kind: 'needs_detail', rule: 'rent' } : judgement,
    };
  }
}
