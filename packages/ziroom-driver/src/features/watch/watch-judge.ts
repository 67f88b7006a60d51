// Judges the cards of a watch. A card that names no station is judged by the listing's position.
import {
  type CommuteHome,
  Judge,
  type Judgement,
  type MetroNetwork,
  type Rooms,
  walkToMetro,
} from '@ziroom/analysis';
import type { Coordinates, Item, Range } from '@ziroom/core';
import type { WatchTarget } from '../../store/user/stored-schemas.ts';
import { todayInChina } from '../../support/today.ts';
import type { EarlierState, ReadingContext } from './watch-reading.ts';

const RULES_OF_PLACE: readonly string[] = ['commute', 'max_metro_distance_m'];

export function withoutDoubtfulRent(card: Item): Item {
  return card.rent_doubt ? { ...card, rent: null, rent_per_sqm: null } : card;
}

export class WatchJudge {
  private readonly judge: Judge;
  /** By the listing's address. Null if its page gives none. */
  private readonly positions = new Map<string, Coordinates | null | undefined>();

  /** A reserved or rejected room stays in a watch, so that its return can be told. */
  constructor(
    { kinds = ['room'], rules = {} }: WatchTarget,
    rent: Range,
    earlier: EarlierState | undefined,
    { visit, commute }: ReadingContext,
    private readonly network: MetroNetwork | undefined,
  ) {
    const today = todayInChina(visit.settings.now());
    const commuteOf = commute && ((card: Item) => commute.verdictOf(this.homeOf(card)));
    this.judge = new Judge({ kinds, rent, rules, today, commuteOf });
    for (const { url, position } of earlier?.snapshot ?? []) {
      this.positions.set(url, position);
    }
  }

  get criteria(): Judge['criteria'] {
    return this.judge.criteria;
  }

  /** Set for a card that was judged by its position. */
  positionOf({ url }: Item): Coordinates | null | undefined {
    return this.positions.get(url);
  }

  homeOf(card: Item): CommuteHome {
    const coordinates = this.positionOf(card);
    return coordinates ? { coordinates } : card;
  }

  /** Whether the rules go by its detail page. Its position does not count, as that is read once. */
  goesByDetail(card: Item): boolean {
    return this.judge.judge(withoutDoubtfulRent(card)).kind === 'needs_detail';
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
    if (this.positionOf(card) === undefined && typeof detail === 'object') {
      this.positions.set(card.url, detail.coordinates ?? null);
    }
    const position = this.positionOf(card);
    if (position === undefined && card.kind === 'room') {
      return detail ? 'unknown' : 'needs_detail';
    }
    const metro = position && walkToMetro(network, position);
    return metro ? this.judge.judge({ ...card, metro }, detail).kind : 'fail';
  }
}
