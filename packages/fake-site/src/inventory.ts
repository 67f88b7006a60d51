import { type LngLat, moved, toBd09 } from './geography.ts';
import { type Random, seeded } from './random.ts';
import { type Spot, TOWNS, type Town } from './towns.ts';

/** No invented room is 已预订 (reserved) until a test makes it so. */
export type Status = '可签约' | '可预签' | '可预订' | '已预订' | '待释放' | '转租';

/** An invented home. Tests may change one in place. */
export interface Room {
  id: string;
  type: '合租' | '整租' | '自如寓';
  community: string;
  spot: Spot;
  /** Metres to the station; some rooms state none. */
  walk?: number;
  rent: number;
  promoRent?: number;
  daily: boolean;
  area: number;
  floor: number;
  floors: number;
  facing: string;
  bedrooms: number;
  status: Status;
  tags: string[];
  heating: string;
  style: string;
  lease: string;
  /** The other rooms of a shared flat: 男, 女, or 空 for a vacant one. Some pages leave them out. */
  others?: ('男' | '女' | '空')[];
  /** In BD-09. In a straight line it is a little nearer the station than `walk`. */
  position: LngLat;
}

export const STYLES = ['心舍/清语', '心舍/优格', '整租4.0/清语', '整租4.0/优格', '业主原装'];
export const LEASES = [
  '长租1年',
  '长租1年以上/长租2年',
  '长租1年以上/长租2年以上',
  '可短签/<=1个月',
  '可短签/1-2个月',
];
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

/** The town's typical rent, scaled by size and by 85 to 120 per cent, to the nearest 10 yuan. */
function inventMonthlyRent(town: Town, shared: boolean, area: number, random: Random): number {
  const sizeFactor = shared ? 0.45 + area / 26 : 0.7 + area / 48;
  const percent = random.int(85, 120);
  return Math.round((town.level * sizeFactor * percent) / 1000) * 10;
}

/** A room that states no walk is too far from the station for one. */
function inventPosition(town: Town, spot: Spot, walk: number | undefined, random: Random): LngLat {
  const straightKm = ((walk ?? 3000) / 1000) * (random.int(78, 92) / 100);
  return toBd09(town.centre, moved(spot.at, straightKm, random.int(0, 359)));
}

/** The order of the draws matters: changing it changes every room that a seed gives. */
export function inventRoom(town: Town, id: string, random: Random): Room {
  const spot = random.pick(town.spots);
  const type = inventType(random);
  const shared = type === '合租';
  const { bedrooms, area } = inventSize(type, random);
  const monthly = inventMonthlyRent(town, shared, area, random);
  const daily = type !== '自如寓' && random.chance(0.02);
  const rent = daily ? Math.round(monthly / 24) : monthly;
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
    id,
    type,
    community,
    spot,
    walk,
    rent,
    promoRent:
      !daily && type !== '自如寓' && random.chance(0.15)
        ? rent - 10 * random.int(5, 15)
        : undefined,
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
    lease: random.pick(LEASES),
    others: shared && random.chance(0.95) ? others : undefined,
    position: inventPosition(town, spot, walk, random),
  };
}

export function inventRooms(town: Town, count: number, seed: number): Room[] {
  const random = seeded(`${seed} ${town.name}`);
  const firstId = 700_000_001 + TOWNS.indexOf(town) * 1_000_000;
  return Array.from({ length: count }, (_, index) =>
    inventRoom(town, String(firstId + index), random),
  );
}

export function addressOf(town: Town, room: Room): string {
  return room.type === '自如寓'
    ? `//www.ziroomapartment.com/houseType/getDetail/2c9${room.id}.html`
    : `//${town.host}/x/${room.id}.html`;
}
