// The picks of a search, as a need: every room's card, and the detail page of each pick.
import type { Item, Listing } from '@ziroom/core';
import type { Contest, Entrant } from '../contest.ts';
import type { Need, Rooms } from '../coverage/need.ts';
import { UNRANKED } from '../ranking.ts';
import { type Drawback, graveDrawbacksOf } from './drawbacks.ts';
import { type Contender, choosePicks, type RoomPick } from './picks.ts';

export interface PickTerms {
  /** By rent, so that a score is a cost. */
  readonly contest: Contest;
  /** The least that its longest commute can be. Left out if no commute was asked for. */
  minutesOf?(card: Item): number | undefined;
  /** The drawbacks that the request has said it does not mind. */
  readonly accepted: readonly Drawback['code'][];
}

export class Picker implements Need {
  readonly trustsCount = true;
  private readonly gravity = new WeakMap<Item | Listing, boolean>();

  constructor(private readonly terms: PickTerms) {}

  picksOf(rooms: Rooms): RoomPick[] {
    const priced = this.terms.contest
      .hopefuls(rooms)
      .filter(({ score, card }) => score < UNRANKED && card.listing_id);
    return choosePicks(priced.map((entrant) => this.toContender(entrant, rooms)));
  }

  bestScoreIn(): number {
    return -Infinity;
  }

  /** A pick's page may show it to be dearer, further or worse than its card, and another then takes its place. */
  wishFor(rooms: Rooms): ReturnType<Need['wishFor']> {
    const leaders = this.picksOf(rooms).map(({ card }) => card);
    const unopened = leaders.filter((card) => rooms.detailOf(card) === undefined);
    return {
      bar: Infinity,
      cardsWanted: Infinity,
      leaders,
      toOpen: unopened.map((card) => ({ card, score: Infinity })),
      likelyNext: [],
    };
  }

  private toContender({ card, score }: Entrant, rooms: Rooms): Contender {
    const { minutesOf } = this.terms;
    const detail = rooms.detailOf(card);
    return {
      card,
      cost: score,
      minutes: minutesOf ? (minutesOf(card) ?? Infinity) : 0,
      area: card.area ?? 0,
      hasGraveDrawback: this.hasGraveDrawback(
        card,
        typeof detail === 'object' ? detail : undefined,
      ),
    };
  }

  private hasGraveDrawback(card: Item, detail: Listing | undefined): boolean {
    const { contest, accepted } = this.terms;
    const { today } = contest.terms.judge.criteria;
    const isMinded = (code: Drawback['code']): boolean => !accepted.includes(code);
    const answer =
      this.gravity.get(detail ?? card) ?? graveDrawbacksOf(card, detail, today).some(isMinded);
    this.gravity.set(detail ?? card, answer);
    return answer;
  }
}
