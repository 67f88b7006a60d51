// The bedrooms of a shared flat. The inventory holds the first; any other that is vacant is made
// from it, so the flat's pages agree whatever a test changes.
import type { Room } from './room.ts';

export type Bedroom =
  | { readonly kind: 'rented'; readonly number: number; readonly gender: '男' | '女' }
  | { readonly kind: 'vacant'; readonly number: number; readonly room: Room };

/** What a detail page is about. */
export interface Listing {
  readonly room: Room;
  /** Which bedroom it is, from 1. */
  readonly number: number;
  /** The flat's other bedrooms, unless the page leaves them out. */
  readonly neighbours?: readonly Bedroom[];
}

const TAGS_OF_ONE_BEDROOM = ['独立卫生间', '独立阳台'];

export function tagsOfWholeFlat(tags: readonly string[]): string[] {
  return tags.filter((tag) => !TAGS_OF_ONE_BEDROOM.includes(tag));
}

function vacantRoom(first: Room, index: number): Room {
  return {
    ...first,
    ...first.otherRooms[index],
    id: `${first.id}${index}`,
    promoRent: undefined,
    daily: false,
    status: '可签约',
    availableFrom: undefined,
    tags: tagsOfWholeFlat(first.tags),
    others: first.others?.toSpliced(index, 1).toSpliced(0, 0, '空'),
    otherRooms: [
      { rent: first.rent, area: first.area, facing: first.facing },
      ...first.otherRooms.toSpliced(index, 1),
    ],
  };
}

function otherBedrooms(first: Room): Bedroom[] | undefined {
  return first.others?.map((who, index) =>
    who === '空'
      ? { kind: 'vacant', number: index + 2, room: vacantRoom(first, index) }
      : { kind: 'rented', number: index + 2, gender: who },
  );
}

/** The listing of a room of the inventory, or of a vacant room in the flat of one. */
export function findListing(rooms: readonly Room[], id: string): Listing | undefined {
  const withId = (wanted: string): Room | undefined =>
    rooms.find((room) => room.id === wanted && room.type !== '自如寓');
  const listed = withId(id);
  if (listed) {
    return { room: listed, number: 1, neighbours: otherBedrooms(listed) };
  }
  const first = withId(id.slice(0, -1));
  const others = (first && otherBedrooms(first)) ?? [];
  const own = others[Number(id.at(-1))];
  if (!first || own?.kind !== 'vacant') {
    return undefined;
  }
  const rest = others.filter((other) => other !== own);
  return {
    room: own.room,
    number: own.number,
    neighbours: [{ kind: 'vacant', number: 1, room: first }, ...rest],
  };
}
