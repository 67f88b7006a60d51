// The picks among browsed rooms, chosen and explained as a search's are.
import { monthlyTotalOf } from '@ziroom/detail-parser';
import { acceptedDrawbacks } from '../advice/accepted-drawbacks.ts';
import { drawbackEntriesOf } from '../advice/drawback-entries.ts';
import { graveDrawbacksOf } from '../advice/drawbacks.ts';
import { type PricedPick, whyPicked } from '../advice/pick-phrases.ts';
import { type Contender, choosePicks } from '../advice/picks.ts';
import type { DetailOf } from './control-tests.ts';
import type { BrowsedPick } from './refined.ts';
import type { Refinement } from './refinement.ts';
import { minutesOf } from './room-facts.ts';
import type { BrowsedRoom, RefinableRooms } from './room-set.ts';

/** A room that the renter has rejected is not suggested, even while it is shown. */
function canBePicked({ listing_id, rent, rent_unit, mark }: BrowsedRoom): boolean {
  return (
    Boolean(listing_id) && typeof rent === 'number' && rent_unit === 'month' && mark !== 'rejected'
  );
}

export function picksAmong(
  matches: readonly BrowsedRoom[],
  { workplaces, accepted_drawbacks, today }: RefinableRooms,
  refinement: Refinement,
  detailOf: DetailOf,
): BrowsedPick[] {
  const accepted = [...accepted_drawbacks, ...acceptedDrawbacks({ rules: refinement, scopes: [] })];
  const toContender = (room: BrowsedRoom): Contender => {
    const detail = detailOf(room);
    // The set has already worked out the drawbacks of the pages that came with it.
    const grave =
      detail === room.detail ? room.grave_drawbacks : graveDrawbacksOf(room, detail, today);
    return {
      card: room,
      cost: room.rent_together ?? room.rent ?? Infinity,
      minutes: workplaces.length > 0 ? (minutesOf(room) ?? Infinity) : 0,
      area: room.area ?? 0,
      hasGraveDrawback: grave?.some((code) => !accepted.includes(code)) ?? false,
    };
  };
  const withItsPage = (room: BrowsedRoom): BrowsedRoom => {
    const detail = detailOf(room);
    if (!detail) {
      return room;
    }
    const drawbacks = drawbackEntriesOf(room, detail, today);
    return { ...room, drawbacks, monthly_total: monthlyTotalOf(detail) };
  };
  const priced = choosePicks(matches.filter(canBePicked).map(toContender)).map(
    (pick): PricedPick & { room: BrowsedRoom } => {
      const room = withItsPage(pick.card as BrowsedRoom);
      // Of several rooms taken together, only this one's fee is known.
      const monthlyTotal = room.rent_together ? undefined : room.monthly_total;
      return { ...pick, room, monthlyTotal, drawbacks: room.drawbacks.map(({ text }) => text) };
    },
  );
  return priced.map((pick) => ({
    ...pick.room,
    labels: [...pick.labels],
    why: whyPicked(pick, priced),
  }));
}
