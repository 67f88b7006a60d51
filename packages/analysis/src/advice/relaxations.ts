// The ways in which each condition of a search can give way.
import {
  addMonths,
  dayAfter,
  type Filters,
  type Item,
  OPEN_TOP,
  PLACE_FIELDS,
  type Range,
} from '@ziroom/core';
import { omit, round } from 'es-toolkit';
import type { CommuteDestination } from '../commute/planner.ts';
import type { RankBy } from '../ranking.ts';
import type { RuleName, Rules } from '../rules/rules-schema.ts';

export interface Conditions {
  readonly filters?: Filters;
  readonly rules?: Rules;
  readonly commute?: CommuteDestination[];
}

/** One condition made looser. */
export type Loosening =
  | { readonly of: 'rent'; readonly end: 'min' | 'max'; readonly range: Range; readonly to: number }
  | { readonly of: 'commute'; readonly index: number; readonly to: number }
  | { readonly of: 'rule'; readonly name: RuleName; readonly to: number | string }
  /** With no `value`, the whole condition goes. */
  | { readonly of: 'rule_dropped'; readonly name: RuleName; readonly value?: string }
  | { readonly of: 'filter_dropped'; readonly name: string }
  /** A business area becomes its district, and a station its line. */
  | { readonly of: 'place_widened'; readonly name: 'area' | 'metro'; readonly to: string[] };

/** A room that a looser condition lets in. */
export interface Newcomer {
  readonly card: Item;
  readonly monthlyTotal?: number;
  /** For each workplace, the most that its commute can be. */
  readonly minutes: readonly (number | undefined)[];
}

export interface Leeway {
  /** What to try, the smallest first. */
  readonly steps: readonly Loosening[];
  /** The order in which the first room to be let in comes first. */
  readonly order?: { readonly rank_by?: RankBy; readonly sort?: 'price_desc' };
  /** The least that lets this room in. Without it, the step itself is the change. */
  leastFor?(room: Newcomer): Loosening | undefined;
  /** Whether the site must be asked for other lists than the search has read. */
  readonly readsMore: boolean;
}

/** A budget is raised by half at most. */
const WIDEST_BUDGET = 1.5;
const YUAN_STEP = 50;
const MORE_MINUTES = [5, 10, 20];
const MOST_MINUTES = 300;

function addDays(date: string, days: number): string {
  return days > 0 ? addDays(dayAfter(date), days - 1) : date;
}

function upTo(value: number, step: number): number {
  return round(Math.ceil(value / step) * step, 1);
}

function downTo(value: number, step: number): number {
  return round(Math.floor(value / step) * step, 1);
}

function rentLeeways(range: Range): Leeway[] {
  const { min = 0, max = OPEN_TOP } = range;
  const rentOf = ({ card }: Newcomer): number | undefined =>
    card.rent_unit === 'day' ? undefined : (card.rent ?? undefined);
  const higher: Leeway = {
    steps: [{ of: 'rent', end: 'max', range, to: upTo(max * WIDEST_BUDGET, YUAN_STEP) }],
    leastFor: (room) => ({
      of: 'rent',
      end: 'max',
      range,
      to: max + upTo(Math.max(1, (rentOf(room) ?? max * WIDEST_BUDGET) - max), YUAN_STEP),
    }),
    readsMore: true,
  };
  const lower: Leeway = {
    steps: [{ of: 'rent', end: 'min', range, to: 0 }],
    order: { sort: 'price_desc' },
    leastFor: (room) => ({
      of: 'rent',
      end: 'min',
      range,
      to: downTo(Math.min(min - 1, rentOf(room) ?? 0), YUAN_STEP),
    }),
    readsMore: true,
  };
  return [...(max * WIDEST_BUDGET < OPEN_TOP ? [higher] : []), ...(min > 0 ? [lower] : [])];
}

function commuteLeeways({ commute = [] }: Conditions): Leeway[] {
  return commute.flatMap(({ max_minutes: limit }, index): Leeway[] => {
    if (limit === undefined) {
      return [];
    }
    const longer = MORE_MINUTES.map((more) => limit + more).filter((to) => to <= MOST_MINUTES);
    return [
      {
        steps: longer.map((to) => ({ of: 'commute', index, to })),
        order: { rank_by: 'commute' },
        leastFor: ({ minutes }) => {
          const to = minutes[index];
          return to !== undefined && to > limit ? { of: 'commute', index, to } : undefined;
        },
        readsMore: true,
      },
    ];
  });
}

/** A rule on a number of the card is lifted, and then set again to just let in the nearest room. */
function ofCardNumber(
  name: RuleName,
  rank_by: RankBy,
  least: (card: Item) => number | undefined,
): Leeway {
  return {
    steps: [{ of: 'rule_dropped', name }],
    order: { rank_by },
    leastFor: ({ card }) => {
      const to = least(card);
      return to === undefined ? undefined : { of: 'rule', name, to };
    },
    readsMore: false,
  };
}

function inSteps(name: RuleName, values: readonly (number | string)[]): Leeway {
  return {
    steps: [
      ...values.map((to): Loosening => ({ of: 'rule', name, to })),
      { of: 'rule_dropped', name },
    ],
    readsMore: false,
  };
}

function ofMonthlyTotal(most: number): Leeway {
  const name = 'max_monthly_total';
  return {
    steps: [{ of: 'rule', name, to: upTo(most * WIDEST_BUDGET, YUAN_STEP) }],
    leastFor: ({ monthlyTotal }) =>
      monthlyTotal && monthlyTotal > most
        ? { of: 'rule', name, to: most + upTo(monthlyTotal - most, YUAN_STEP) }
        : undefined,
    readsMore: true,
  };
}

function ruleLeeways(name: RuleName, rules: Rules): Leeway[] {
  const wanted = rules[name];
  if (wanted === undefined || wanted === false) {
    return [];
  }
  switch (name) {
    case 'min_area':
      return [ofCardNumber(name, 'area', ({ area }) => area && downTo(area, 0.5))];
    case 'max_rent_per_sqm':
      return [
        ofCardNumber(name, 'rent_per_sqm', ({ rent_per_sqm }) =>
          rent_per_sqm ? Math.ceil(rent_per_sqm) : undefined,
        ),
      ];
    case 'max_metro_distance_m':
      return [
        ofCardNumber(name, 'metro_distance', ({ metro }) => metro && upTo(metro.distance_m, 50)),
      ];
    case 'max_monthly_total':
      return [ofMonthlyTotal(Number(wanted))];
    case 'max_bedrooms':
      return [inSteps(name, [Number(wanted) + 1, Number(wanted) + 2])];
    case 'min_vacant_rooms':
      return [inSteps(name, Number(wanted) > 2 ? [Number(wanted) - 1] : [])];
    case 'move_in_by':
      return [
        inSteps(name, [
          addDays(String(wanted), 7),
          addDays(String(wanted), 14),
          addMonths(String(wanted), 1),
        ]),
      ];
    case 'required_tags':
    case 'excluded_tags':
      return (rules[name] ?? []).map((value) => ({
        steps: [{ of: 'rule_dropped', name, value }],
        readsMore: false,
      }));
    default:
      return [inSteps(name, [])];
  }
}

function filterLeeways({ filters = {}, commute = [] }: Conditions): Leeway[] {
  const dropping = (name: string): Loosening => ({ of: 'filter_dropped', name });
  const { rent: _, sort: __, other = [], ...labelled } = filters;
  const names = [...Object.keys(labelled), ...other.map(({ field_id }) => field_id)];
  // Whoever asks for a room does not want a whole flat, and with no commute a place is all that says where.
  const mayGo = (name: string): boolean =>
    name !== 'rental_type' &&
    (!PLACE_FIELDS.includes(name) || commute.some(({ max_minutes }) => max_minutes));
  const widened = (['area', 'metro'] as const).flatMap((name): Loosening[] => {
    const places = filters[name] ?? [];
    const to = [...new Set(places.map((place) => place.split('/')[0] ?? place))];
    return places.some((place) => place.includes('/')) ? [{ of: 'place_widened', name, to }] : [];
  });
  return [...names.filter(mayGo).map(dropping), ...widened].map((step) => ({
    steps: [step],
    readsMore: true,
  }));
}

/** Those that need no other list come first. `rent` is the range in force, which a pasted link may have set. */
export function leewaysOf(conditions: Conditions, rent: Range): Leeway[] {
  const { rules = {} } = conditions;
  const all = [
    ...rentLeeways(rent),
    ...(Object.keys(rules) as RuleName[]).flatMap((name) => ruleLeeways(name, rules)),
    ...commuteLeeways(conditions),
    ...filterLeeways(conditions),
  ];
  return [
    ...all.filter(({ readsMore }) => !readsMore),
    ...all.filter(({ readsMore }) => readsMore),
  ];
}

function withoutRule(rules: Rules, name: RuleName, value: string | undefined): Rules {
  const wanted = rules[name];
  const left =
    value !== undefined && Array.isArray(wanted) ? wanted.filter((each) => each !== value) : [];
  return left.length > 0 ? { ...rules, [name]: left } : omit(rules, [name]);
}

function withoutFilter({ other, ...filters }: Filters, name: string): Filters {
  const rest = other?.filter(({ field_id }) => field_id !== name) ?? [];
  return {
    ...omit(filters, [name as keyof typeof filters]),
    ...(rest.length > 0 && { other: rest }),
  };
}

export function loosen<Request extends Conditions>(request: Request, change: Loosening): Request {
  const { filters = {}, rules = {}, commute = [] } = request;
  switch (change.of) {
    case 'rent':
      return {
        ...request,
        filters: {
          ...filters,
          rent: { ...change.range, ...filters.rent, [change.end]: change.to },
        },
      };
    case 'commute':
      return {
        ...request,
        commute: commute.map((each, index) =>
          index === change.index ? { ...each, max_minutes: change.to } : each,
        ),
      };
    case 'rule':
      return { ...request, rules: { ...rules, [change.name]: change.to } };
    case 'rule_dropped':
      return { ...request, rules: withoutRule(rules, change.name, change.value) };
    case 'filter_dropped':
      return { ...request, filters: withoutFilter(filters, change.name) };
    case 'place_widened':
      return { ...request, filters: { ...filters, [change.name]: change.to } };
  }
}

/** The filter or rule that a change is to. */
export function conditionOf(change: Loosening): string {
  return 'name' in change ? change.name : change.of;
}
