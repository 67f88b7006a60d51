// What each change to a search must lead to on the fake site. It shares no code with the product,
// so that a change that is skipped or half made cannot agree with it.
import { isDeepStrictEqual } from 'node:util';
import type { FakeSite, Town } from '@ziroom/fake-site';
import { bands, Catalogue, type Facet, parentOf } from '@ziroom/fake-site';

export type Change =
  | { kind: 'select'; field: string; option: string; selected: boolean }
  | { kind: 'locate'; keyword: string }
  | { kind: 'range'; min?: number; max?: number }
  | { kind: 'sort'; sort: string }
  | { kind: 'reset'; field: string };

/** Each field that is set, with its values in order. A rent is `['0', '3000']`. */
export type Fields = Record<string, string[]>;

/** How a change ends: `applied`, or the reason for skipping it. */
export interface Ending {
  readonly result: string;
  readonly fields: Fields;
  readonly dropped: Fields;
}

const PLACES = ['location', 'area', 'metro'];
const NO_TOP = 99_999;

/** Filters in the shape of the tools' `current_filters`, as fields. */
export function fieldsOf(filters: object): Fields {
  const fields: Fields = {};
  for (const [id, value] of Object.entries(filters)) {
    if (id === 'rent') {
      fields.rent = [String(value.min ?? 0), String(value.max ?? NO_TOP)];
    } else if (id === 'other') {
      for (const row of value) {
        fields[row.field_id] = [...row.values].sort();
      }
    } else {
      fields[id] = [value].flat().sort();
    }
  }
  return fields;
}

/** How a reply says that its change ended. */
export function endingOf(reply: {
  applied: boolean;
  reason?: string;
  current_filters: object;
  dropped_filters: object;
}): Ending {
  return {
    result: reply.applied ? 'applied' : String(reply.reason),
    fields: fieldsOf(reply.current_filters),
    dropped: fieldsOf(reply.dropped_filters),
  };
}

function withField(fields: Fields, id: string, values: string[]): Fields {
  const entries = Object.entries({ ...fields, [id]: values });
  return Object.fromEntries(entries.filter(([, held]) => held.length > 0));
}

function afterSelecting(facet: Facet, held: string[], option: string): string[] {
  const others = held.filter((value) => value !== option);
  if (facet.kind === 'multi') {
    return [...others, option].sort();
  }
  if (!option.includes('/')) {
    return [option];
  }
  const siblings = others.filter((value) => value.startsWith(`${parentOf(option)}/`));
  return [...siblings, option].sort();
}

function afterDeselecting(held: string[], option: string): string[] {
  const left = held.filter((value) => value !== option && parentOf(value) !== option);
  const wasLastChild = option.includes('/') && held.includes(option) && left.length === 0;
  return wasLastChild ? [parentOf(option)] : left;
}

function placeSetBy(change: Change): string | undefined {
  if (change.kind === 'locate') {
    return 'location';
  }
  const sets = change.kind === 'select' && change.selected && change.option !== '不限';
  return sets && PLACES.includes(change.field) ? change.field : undefined;
}

/** The fields as the change asks for them, or nothing if the page does not offer what it names. */
function asked(catalogue: Catalogue, before: Fields, change: Change): Fields | undefined {
  if (change.kind === 'locate') {
    return withField(before, 'location', [change.keyword]);
  }
  if (change.kind === 'range') {
    return withField(before, 'rent', [String(change.min ?? 0), String(change.max ?? NO_TOP)]);
  }
  if (change.kind === 'sort') {
    return withField(before, 'sort', change.sort === 'default' ? [] : [change.sort]);
  }
  const facet = catalogue.facets.find(({ id }) => id === change.field);
  if (facet && !catalogue.offers(facet, { picks: before })) {
    return undefined;
  }
  if (change.kind === 'reset') {
    return withField(before, change.field, []);
  }
  return askedBySelecting(catalogue, facet, before, change);
}

function askedBySelecting(
  catalogue: Catalogue,
  facet: Facet | undefined,
  before: Fields,
  { field, option, selected }: Extract<Change, { kind: 'select' }>,
): Fields | undefined {
  const held = before[field] ?? [];
  if (option === '不限') {
    return selected ? withField(before, field, []) : before;
  }
  const band = bands(catalogue.town).find(({ label }) => field === 'rent' && label === option);
  if (band) {
    const bounds = [String(band.low), String(band.high)];
    const unselected = isDeepStrictEqual(held, bounds) ? [] : held;
    return withField(before, field, selected ? bounds : unselected);
  }
  if (!facet || !catalogue.shown(facet, { picks: before }).includes(option)) {
    return undefined;
  }
  const values = selected ? afterSelecting(facet, held, option) : afterDeselecting(held, option);
  return withField(before, field, values);
}

/** How `change` must end on a site that accepts every link it offers. */
export function expectedEnding(site: FakeSite, town: Town, before: Fields, change: Change): Ending {
  const skipped = (result: string): Ending => ({ result, fields: before, dropped: {} });
  const place = placeSetBy(change);
  if (place && PLACES.some((other) => other !== place && other in before)) {
    return skipped('location_mode_conflict');
  }
  const catalogue = new Catalogue(town, site.switches, 0);
  const wanted = asked(catalogue, before, change);
  if (!wanted) {
    return skipped('option_not_available');
  }
  if (isDeepStrictEqual(wanted, before)) {
    return skipped('already_applied');
  }
  // Another 类型 has other rows and options, and what it lacks is dropped.
  let fields = wanted;
  let dropped: Fields = {};
  for (const facet of catalogue.facets) {
    const offered = catalogue.shown(facet, { picks: wanted });
    const held = wanted[facet.id] ?? [];
    fields = withField(
      fields,
      facet.id,
      held.filter((value) => offered.includes(value)),
    );
    dropped = withField(
      dropped,
      facet.id,
      held.filter((value) => !offered.includes(value)),
    );
  }
  return { result: 'applied', fields, dropped };
}
