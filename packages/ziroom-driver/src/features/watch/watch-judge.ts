// Judges the cards of a watch. A card that names no station is judged by the listing's position.

import {
  type CommuteHome,
  Judge,
  type Judgement,
  type MetroNetwork,
  type Rooms,
  walkToMetro,
} from '@ziroom/analysis';
import type { Item, Range } from '@ziroom/core';
import type { Positions } from '../../inventory/positions.ts';
import type { WatchTarget } from '../../store/user/stored-schemas.ts';
import { todayInChina } from '../../support/today.ts';
import type { ReadingContext } from './watch-reading.ts';

const RULES_OF_PLACE: readonly string[] = ['commute', 'max_metro_distance_m'];

export function withoutDoubtfulRent(card: Item): Item {
  return card.rent_doubt ? { ...card, rent: null, rent_per_sqm: null } : card;
}

export class WatchJudge {
  private readonly judge: Judge;

  /** A reserved or rejected room stays in a watch, so that its return can be told. */
  constructor(
    { kinds = ['room'], rules = {} }: WatchTarget,
    rent: Range,
    { visit, commute }: ReadingContext,
    private readonly positions: Positions,
    private readonly network: MetroNetwork | undefined,
  ) {
    const today = todayInChina(visit.settings.now());
    const commuteOf = commute && ((card: Item) => commute.verdictOf(this.homeOf(card)));
    this.judge = new Judge({ kinds, rent, rules, today, commuteOf });
  }

  get criteria(): Judge['criteria'] {
    return this.judge.criteria;
  }

  homeOf(card: Item): CommuteHome {
    return this.positions.homeOf(card);
  }

  /** Whether the rules go by its detail page. Its position does not count, as that is read once. */
  goesByDetail(card: Item): boolean {
    const judgement = this.judge.judge(withoutDoubtfulRent(card));
    return judgement.kind === 'needs_detail' && judgement.rule !== 'commute';
  }

  /** A room that the list still shows is not gone, whatever its own page does. */
  judgementOf(shown: Item, rooms: Rooms): Judgement['kind'] {
    const card = withoutDoubtfulRent(shown);
    const found = rooms.detailOf(shown);
    const detail = found === 'gone' ? 'unreadable' : found;
    const judgement = this.judge.judge(card, detail);
    const lacksStation =
      judgement.kind === 'unknown' && RULES_OF_PLACE.includes(judgement.rule) && !card.metro;
    return lacksStation && this.network
      ? this.judgeByPosition(card, detail, this.network)
      : judgement.kind;
  }

  private judgeByPosition(
    card: Item,
    detail: ReturnType<Rooms['detailOf']>,
    network: MetroNetwork,
  ): Judgement['kind'] {
    const { coordinates } = this.homeOf(card);
    if (!coordinates && card.kind === 'room' && typeof detail !== 'object') {
      return detail ? 'unknown' : 'needs_detail';
    }
    const metro = coordinates && walkToMetro(network, coordinates);
    return metro ? this.judge.judge({ ...card, metro }, detail).kind : 'fail';
  }
}
