import { FEATURES, HEATING, STYLES } from './inventory.ts';
import { optionIds } from './option-ids.ts';
import type { Room } from './room.ts';
import type { Switches } from './switches.ts';
import { LEASES } from './terms.ts';
import type { Town } from './towns.ts';

/** A thing to filter by. A value with a parent is `parent/child`. */
export interface Facet {
  readonly id: string;
  readonly label: string;
  readonly kind: 'single' | 'multi' | 'place' | 'tree';
  /**
   * The letters of its tokens, for parents and for children. Upper case goes in the query, lower
   * case in the path.
   */
  readonly letters: string;
  readonly values: readonly string[];
  /** The number that stands for each of `values` in an address. */
  readonly ids: readonly number[];
  readonly wholeFlatsOnly?: boolean;
  /** The values that a room answers to. */
  of(room: Room): readonly string[];
}

export function parentOf(value: string): string {
  return value.split('/')[0] ?? '';
}

export function bands({ level }: Town): { label: string; low: number; high: number }[] {
  const [a = 0, b = 0, c = 0] = [0.8, 1.2, 2].map(
    (share) => Math.round((level * share) / 500) * 500,
  );
  return [
    { label: `${a}元以下`, low: 0, high: a },
    { label: `${a}-${b}元`, low: a, high: b },
    { label: `${b}-${c}元`, low: b, high: c },
    { label: `${c}元以上`, low: c, high: 99_999 },
  ];
}

const STATES = {
  可签约: '可立即入住',
  可预签: '可预签',
  转租: '自如客转租',
  可预订: '可预订',
  已预订: '',
  待释放: '',
};
const SIZES = ['40㎡以下', '40-60㎡', '60㎡以上'];
const LAYOUTS = ['1居', '2居', '3居+'];

function sizeIndex(area: number): number {
  if (area < 40) {
    return 0;
  }
  return area < 60 ? 1 : 2;
}

function buildFacets(town: Town, { unknownRow, year, idSeed }: Switches): Facet[] {
  const facet = (
    id: string,
    label: string,
    kind: Facet['kind'],
    letters: string,
    values: readonly string[],
    of: Facet['of'],
  ): Facet => {
    const withParents = [...new Set(values.flatMap((value) => [parentOf(value), value]))];
    return {
      id,
      label,
      kind,
      letters,
      values: withParents,
      ids: optionIds(id, withParents, idSeed),
      of,
      wholeFlatsOnly: ['layout', 'floor_area', 'style'].includes(id),
    };
  };
  const stops = (spot: Room['spot']): string[] =>
    spot.lines.map((line) => `${line}/${spot.station}`);
  const block = (spot: Room['spot']): string[] => [`${spot.district}/${spot.block}`];
  const old = year === 2023;
  return [
    facet('area', '区域', 'place', 'db', town.spots.flatMap(block), (room) => block(room.spot)),
    facet('metro', '地铁', 'place', 'st', town.spots.flatMap(stops), (room) => stops(room.spot)),
    facet('rental_type', '类型', 'single', 'z', ['合租', '整租', '自如寓'], (room) => [room.type]),
    facet('layout', '户型', 'multi', 'u', LAYOUTS, (room) => [
      LAYOUTS[Math.min(room.bedrooms, 3) - 1] ?? '',
    ]),
    facet('features', old ? '特色户型' : '房源特色', 'multi', 'X', FEATURES, (room) => room.tags),
    facet('promotion', '优惠活动', 'multi', 'Y', ['限时立减'], (room) =>
      room.promoRent ? ['限时立减'] : [],
    ),
    facet('floor_area', '房源面积', 'multi', 'A', SIZES, (room) => [
      SIZES[sizeIndex(room.area)] ?? '',
    ]),
    facet(
      'orientation',
      old ? '房源朝向' : '朝向',
      'multi',
      'G',
      ['南', '东', '北', '西'],
      (room) => [room.facing],
    ),
    facet('style', '装修风格', 'tree', 'VF', STYLES, (room) => [room.style]),
    facet('heating', '供暖方式', 'multi', 'N', HEATING, (room) => [room.heating]),
    facet('lease', old ? '租期时长' : '签约时长', 'tree', 'BD', LEASES, (room) => [room.lease]),
    facet('status', '房源状态', 'single', 'T', Object.values(STATES).filter(Boolean), (room) => [
      STATES[room.status],
    ]),
    ...(unknownRow
      ? [
          facet('楼层', '楼层', 'single', 'L', ['低层', '高层'], (room) => [
            room.floor > 6 ? '高层' : '低层',
          ]),
        ]
      : []),
  ];
}

const builtFacets = new WeakMap<Town, Map<string, readonly Facet[]>>();

/** Every request needs them, so they are kept for each setting of the switches that shape them. */
export function facetsOf(town: Town, switches: Switches): readonly Facet[] {
  const key = `${switches.unknownRow} ${switches.year} ${switches.idSeed}`;
  const built = builtFacets.get(town) ?? new Map<string, readonly Facet[]>();
  const facets = built.get(key) ?? buildFacets(town, switches);
  builtFacets.set(town, built.set(key, facets));
  return facets;
}
