import { bands, type Facet, facetsOf, parentOf } from './facets.ts';
import { optionIds } from './option-ids.ts';
import { seeded } from './random.ts';
import type { Room } from './room.ts';
import type { Switches } from './switches.ts';
import type { Spot, Town } from './towns.ts';

const SORT_CODES: Readonly<Record<string, string>> = {
  2: 'price_asc',
  3: 'price_desc',
  4: 'area_asc',
  5: 'area_desc',
};

export interface Query {
  readonly picks: Readonly<Record<string, readonly string[]>>;
  /** Counted from 1. */
  readonly band?: number;
  readonly custom?: readonly [number, number];
  readonly keyword?: string;
  readonly sort?: string;
  readonly page?: number;
}

/** `/z/d1|2-r3/?p=a4` gives d: [1, 2], r: [3] and A: [4]. The letters of `p` become capitals. */
function readNumbersByLetter(url: URL): Map<string, number[]> {
  const path = decodeURIComponent(url.pathname.slice('/z/'.length)).replace('/', '');
  const tokens = `${path}-${url.searchParams.get('p')?.toUpperCase()}`;
  const numbers = new Map<string, number[]>();
  for (const [, letter = '', list = ''] of tokens.matchAll(/([a-zA-Z])([\d|]+)/g)) {
    numbers.set(letter, list.split('|').map(Number));
  }
  return numbers;
}

/** Tokens with a capital letter go in the parameter `p`, in small letters. */
function spellParameters(tokens: string[], { sort, custom, keyword }: Query): string {
  const groups = tokens
    .filter((token) => /^[A-Z]/.test(token))
    .map((token) => token.replace(/^./, (letter) => letter.toLowerCase()));
  const parameters = [
    groups.length > 0 && `p=${groups.join('-')}`,
    sort && `sort=${sort}`,
    custom && `cp=${custom.join('TO')}`,
    keyword && `qwd=${encodeURIComponent(keyword)}`,
  ].filter(Boolean);
  return parameters.length > 0 ? `?${parameters.join('&')}` : '';
}

function priceOf(room: Room, byPromotion: boolean, dailyByMonth: boolean): number {
  const price = byPromotion ? (room.promoRent ?? room.rent) : room.rent;
  return room.daily && dailyByMonth ? 30 * price : price;
}

function mentions({ community, spot }: Room, word: string): boolean {
  return community.includes(word) || spot.station.includes(word) || spot.district.includes(word);
}

/** Whether a room answers to any of the picks. A place is worked out once for each spot. */
function conditionOf({ kind, of }: Facet, picks: readonly string[]): (room: Room) => boolean {
  const isPicked = (value: string): boolean =>
    picks.some((pick) => value === pick || (value[pick.length] === '/' && value.startsWith(pick)));
  const fits = (room: Room): boolean => of(room).some(isPicked);
  if (kind !== 'place') {
    return fits;
  }
  const bySpot = new Map<Spot, boolean>();
  return (room) => {
    if (!bySpot.has(room.spot)) {
      bySpot.set(room.spot, fits(room));
    }
    return bySpot.get(room.spot) === true;
  };
}

/** Rooms with equal keys keep their order. Rents tie so often that sorting the keys is quicker. */
function sortedBy(rooms: readonly Room[], key: (room: Room) => number): Room[] {
  const groups = new Map<number, Room[]>();
  for (const room of rooms) {
    const group = groups.get(key(room)) ?? [];
    group.push(room);
    groups.set(key(room), group);
  }
  const inOrder = [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
  return ([] as Room[]).concat(...inOrder);
}

/**
 * One request to one city's list: how its address reads, what it finds, and how its links are
 * spelt.
 */
export class Catalogue {
  readonly facets: readonly Facet[];
  private readonly bandIds: readonly number[];

  constructor(
    readonly town: Town,
    readonly switches: Switches,
    /** Differs for every request. */
    readonly serial: number,
  ) {
    this.facets = facetsOf(town, switches);
    const bandLabels = bands(town).map(({ label }) => label);
    this.bandIds = optionIds('rent', bandLabels, switches.idSeed);
  }

  offers(facet: Facet, query: Query): boolean {
    return (
      !facet.wholeFlatsOnly ||
      !this.switches.rowsFollowType ||
      query.picks.rental_type?.[0] === '整租'
    );
  }

  /** The values on show: 合租 has one of its own. */
  shown(facet: Facet, query: Query): readonly string[] {
    if (!this.offers(facet, query)) {
      return [];
    }
    const shared = !this.switches.rowsFollowType || query.picks.rental_type?.[0] === '合租';
    return facet.values.filter((value) => shared || value !== '独立卫生间');
  }

  private readPicks(numbers: ReadonlyMap<string, number[]>): Query['picks'] {
    const { ignores, hiddenRowsFilter } = this.switches;
    const picks: Record<string, string[]> = {};
    for (const facet of this.facets.filter(({ id }) => !ignores.includes(id))) {
      const [parents = [], children = []] = [...facet.letters].map((letter) =>
        (numbers.get(letter) ?? []).flatMap((n) => facet.values[facet.ids.indexOf(n)] ?? []),
      );
      const chosen = children.length > 0 ? children : parents;
      const kept = (hiddenRowsFilter ? facet.values : this.shown(facet, { picks })).filter(
        (value) => chosen.includes(value),
      );
      if (kept.length > 0) {
        picks[facet.id] = kept;
      }
    }
    return picks;
  }

  parse(url: URL): Query {
    const { ignores, reverseSorts } = this.switches;
    const numbers = readNumbersByLetter(url);
    const given = <T>(id: string, value: T): T | undefined =>
      ignores.includes(id) || !value ? undefined : value;

    const picks = this.readPicks(numbers);
    const custom = /^(\d+)TO(\d+)$/.exec(url.searchParams.get('cp') ?? '');
    const sort = url.searchParams.get('sort') ?? '';
    return {
      picks,
      band: given('rent', this.bandIds.indexOf(numbers.get('r')?.[0] ?? 0) + 1),
      custom: given('rent', custom ? ([Number(custom[1]), Number(custom[2])] as const) : undefined),
      keyword: given('location', url.searchParams.get('qwd') ?? undefined),
      sort: given(
        'sort',
        sort in SORT_CODES && (reverseSorts || '25'.includes(sort)) ? sort : undefined,
      ),
      page: given('page', numbers.get('p')?.[0]) ?? 1,
    };
  }

  /** Such as `d1` and `b2|3`: a level's letter, and the ids of its chosen values. */
  private pickTokens(picks: Query['picks']): string[] {
    const picked = this.facets.filter(({ id }) => picks[id]?.length);
    return picked.flatMap(({ id, letters, values, ids }) => {
      const chosen = picks[id] ?? [];
      const parents = [...new Set(chosen.map(parentOf))];
      const children = chosen.filter((value) => value.includes('/'));
      return [parents, children].flatMap((level, depth) => {
        const numbers = level.map((value) => ids[values.indexOf(value)]);
        return level.length > 0 ? [letters[depth] + numbers.join(this.switches.joiner)] : [];
      });
    });
  }

  /** Tokens with a small letter go in the path. In 2026, two more change at every request. */
  private spellPath(tokens: string[], { band, custom }: Query, page?: number | string): string {
    const parts = tokens.filter((token) => /^[a-z]/.test(token));
    if (band) {
      parts.push(`r${this.bandIds[band - 1]}`);
    } else if (custom) {
      parts.push('r0');
    }
    if (page) {
      parts.push(`p${page}`);
    }
    if (parts.length === 0) {
      return '';
    }
    if (this.switches.year === 2026) {
      const suffix = 10_000 + this.serial;
      parts.push(`q11044507629607${suffix}`, `a11044507629608${suffix}`);
    }
    return `${parts.join('-')}/`;
  }

  href(query: Query, page?: number | string): string {
    const tokens = this.pickTokens(query.picks);
    const path = this.spellPath(tokens, query, page);
    return `//${this.town.host}/z/${path}${spellParameters(tokens, query)}`;
  }

  bounds({ band, custom }: Query): readonly [number, number] | undefined {
    const found = band ? bands(this.town)[band - 1] : undefined;
    return found ? [found.low, found.high] : custom;
  }

  find(query: Query, rooms: readonly Room[]): Room[] {
    const [low, high] = this.bounds(query) ?? [0, Infinity];
    const word = query.keyword?.replace(/站$/, '') ?? '';
    const conditions = this.facets.flatMap((facet) => {
      const picks = query.picks[facet.id];
      return picks ? conditionOf(facet, picks) : [];
    });
    const { filtersByPromotion, filtersDailyByMonth } = this.switches;
    const found = rooms.filter((room) => {
      const price = priceOf(room, filtersByPromotion, filtersDailyByMonth);
      return (
        price >= low &&
        price <= high &&
        (word === '' || mentions(room, word)) &&
        conditions.every((holds) => holds(room))
      );
    });
    return this.inOrder(found, query);
  }

  private inOrder(found: Room[], query: Query): Room[] {
    const { unstableOrder, unsteadyTies, sortsByPromotion, sortsDailyByMonth } = this.switches;
    const [by, way] = SORT_CODES[query.sort ?? '']?.split('_') ?? [];
    if (!by) {
      return unstableOrder ? seeded(this.serial).shuffle(found) : found;
    }
    const key = (room: Room): number =>
      by === 'area' ? room.area : priceOf(room, sortsByPromotion, sortsDailyByMonth);
    const tiesSettled = unsteadyTies
      ? seeded(this.serial).shuffle(found)
      : found.sort((a, b) => (a.id < b.id ? -1 : 1));
    return sortedBy(tiesSettled, (room) => (way === 'asc' ? key(room) : -key(room)));
  }

  /** The rooms that one page shows, and how many pages there are. The list stops at 50 pages. */
  paged(found: readonly Room[], page = 1): { rooms: Room[]; pages: number } {
    const { cardsAPage: size, hidesListings } = this.switches;
    const slots: readonly (Room | 'advert')[] = hidesListings ? found : ['advert', ...found];
    const shown = hidesListings && page <= 3 ? size - 1 : size;
    const start = (page - 1) * size;
    const onPage = page > 50 ? [] : slots.slice(start, start + shown);
    return {
      rooms: onPage.filter((slot) => slot !== 'advert'),
      pages: Math.min(50, Math.ceil(slots.length / size)),
    };
  }

  /** The query as the tools' `current_filters` should give it. */
  filters(query: Query): Record<string, unknown> {
    const { 楼层: storey, ...picks } = query.picks;
    const [min, max] = this.bounds(query) ?? [];
    return {
      ...(query.keyword && { location: query.keyword }),
      ...picks,
      ...(max !== undefined && { rent: max < 99_999 ? { min, max } : { min } }),
      ...(query.sort && { sort: SORT_CODES[query.sort] }),
      ...(storey && { other: [{ field_id: '楼层', values: storey }] }),
    };
  }
}
