import { tagsOfWholeFlat } from './flat.ts';
import { type LngLat, moved, toBd09 } from './geography.ts';
import { type Random, seeded } from './random.ts';
import { inventMonthlyRent } from './rents.ts';
import type { Room, Status } from './room.ts';
import { inventLongLease, inventTerms } from './terms.ts';
import { type Spot, TOWNS, type Town } from './towns.ts';

type InventedLater = 'id' | 'rent' | 'lease' | 'otherRooms' | 'elevatorUntagged';

/** What the town's one stream of draws settles about a room. */
interface Draft extends Omit<Room, InventedLater> {
  /** Goes into the seeds of the room's own streams. */
  luck: number;
  /** In yuan, or 0 with no promotion. */
  discount: number;
  longLease?: string;
}

export const STYLES = ['心舍/清语', '心舍/优格', '整租4.0/清语', '整租4.0/优格', '业主原装'];
export const HEATING = ['集体供暖', '独立供暖', '中央供暖'];
export const FEATURES = ['有电梯', '独立阳台', '独立卫生间', '可养宠物'];

const NAMES = ['云杉', '青禾', '望岚', '听雨', '栖霞', '白鹭', '橙湾', '知秋'];
const ENDINGS = ['苑', '里', '家园', '公馆', '3号院', '新城68'];
const FACINGS = ['南', '南', '南', '北', '东', '西'];
const STATUSES: readonly Status[] = [
  '可签约',
  '可签约',
  '可签约',
  '可签约',
  '可预签',
  '可预订',
  '待释放',
  '转租',
];

function inventType(random: Random): Room['type'] {
  if (random.chance(0.06)) {
    return '自如寓';
  }
  return random.chance(0.6) ? '合租' : '整租';
}

function inventSize(type: Room['type'], random: Random): { bedrooms: number; area: number } {
  if (type === '合租') {
    return { bedrooms: random.int(2, 4), area: random.int(65, 220) / 10 };
  }
  const bedrooms = type === '整租' ? random.int(1, 3) : 1;
  return { bedrooms, area: (random.int(180, 330) + 200 * bedrooms) / 10 };
}

function inventDiscount(mayBePromoted: boolean, random: Random): number {
  return mayBePromoted && random.chance(0.15) ? 10 * random.int(5, 15) : 0;
}

function inventOtherRooms(town: Town, first: Draft, random: Random): Room['otherRooms'] {
  const count = first.type === '合租' ? first.bedrooms - 1 : 0;
  const tags = tagsOfWholeFlat(first.tags);
  return Array.from({ length: count }, () => {
    const own = { area: random.int(65, 220) / 10, facing: random.pick(FACINGS) };
    return { ...own, rent: inventMonthlyRent(town, { ...first, ...own, tags }, random) };
  });
}

/** A room that states no walk is too far from the station for one. */
function inventPosition(town: Town, spot: Spot, walk: number | undefined, random: Random): LngLat {
  const straightKm = ((walk ?? 3000) / 1000) * (random.int(78, 92) / 100);
  return toBd09(town.centre, moved(spot.at, straightKm, random.int(0, 359)));
}

/** The order of the draws matters: changing it changes every room that a seed gives. */
function draftRoom(town: Town, random: Random): Draft {
  const spot = random.pick(town.spots);
  const type = inventType(random);
  const { bedrooms, area } = inventSize(type, random);
  const luck = random.int(85, 120);
  const daily = type !== '自如寓' && random.chance(0.02);
  const floors = random.pick([6, 6, 11, 18, 28]);
  const features = FEATURES.filter((feature) =>
    feature === '有电梯' ? floors > 6 : random.chance(0.25),
  );
  const others = Array.from({ length: bedrooms - 1 }, () =>
    random.pick(['男', '女', '女', '空'] as const),
  );
  const community = `${spot.block}${random.pick(NAMES)}${random.pick(ENDINGS)}`;
  const walk = random.chance(0.96) ? random.int(60, 1600) : undefined;
  return {
    type,
    community,
    spot,
    walk,
    luck,
    discount: inventDiscount(!daily && type !== '自如寓', random),
    daily,
    area,
    floor: random.int(1, floors),
    floors,
    facing: random.pick(FACINGS),
    bedrooms,
    status: random.pick(STATUSES),
    tags: random.shuffle([
      ...features,
      random.chance(0.2) ? '首次出租' : '非首次出租',
      '智能锁',
      '免物业费',
    ]),
    heating: random.pick(HEATING),
    style: random.pick(STYLES),
    longLease: inventLongLease(random),
    others: type === '合租' && random.chance(0.95) ? others : undefined,
    position: inventPosition(town, spot, walk, random),
  };
}

/** All but the draft comes from streams of the room's own, which disturb no other room. */
export function inventRoom(town: Town, id: string, random: Random): Room {
  const draft = draftRoom(town, random);
  const { luck, discount, longLease, ...facts } = draft;
  const stream = (purpose: string): Random => seeded(`${id} ${luck} ${facts.area} ${purpose}`);
  const monthly = inventMonthlyRent(town, facts, stream('rent'));
  return {
    id,
    ...facts,
    rent: facts.daily ? Math.round(monthly / 24) : monthly,
    promoRent: discount > 0 ? monthly - discount : undefined,
    ...inventTerms(facts, longLease, stream('terms')),
    otherRooms: inventOtherRooms(town, draft, stream('flat')),
    elevatorUntagged: stream('elevator').chance(0.5),
  };
}

export function inventRooms(town: Town, count: number, seed: number): Room[] {
  const random = seeded(`${seed} ${town.name}`);
  const firstId = 700_000_001 + TOWNS.findIndex(({ host }) => host === town.host) * 1_000_000;
  return Array.from({ length: count }, (_, index) =>
    inventRoom(town, String(firstId + index), random),
  );
}

export function addressOf(town: Town, room: Room): string {
  return room.type === '自如寓'
    ? `//www.ziroomapartment.com/houseType/getDetail/2c9${room.id}.html`
    : `//${town.host}/x/${room.id}.html`;
}
