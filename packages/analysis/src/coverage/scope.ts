// A scope is one search that the site can hold at once, without its rent, order or page.
import { type Item, labelKey, OPEN_TOP, type Range } from '@ziroom/core';
import { rentalTypeOf } from '../fair-rent/home.ts';

export interface Scope {
  /** The address of its list. */
  readonly url: string;
  /** The labels of each filter, in the site's spelling. */
  readonly fields: Readonly<Record<string, readonly string[]>>;
  /** Conditions of a pasted link that are no filter of ours. */
  readonly extras: readonly string[];
  /** A field that only spares loads: a rule decides the same thing for each room. */
  readonly shortcut?: string;
  /** The stations of a whole line, once its page has shown them. */
  readonly stations?: readonly string[];
}

/** Whole yuan, with both ends included. */
export interface Rents {
  readonly min: number;
  readonly max: number;
}

export const ANY_RENT: Rents = { min: 0, max: OPEN_TOP };

export function toRents({ min = 0, max = OPEN_TOP }: Range): Rents {
  return { min, max: Math.min(max, OPEN_TOP) };
}

export function areRentsWithin(inner: Rents, outer: Rents): boolean {
  return inner.min >= outer.min && inner.max <= outer.max;
}

export function holdsRent({ min, max }: Rents, rent: number): boolean {
  return rent >= min && (rent <= max || max >= OPEN_TOP);
}

export function scopeKey({ fields, extras }: Scope): string {
  const sorted = Object.entries(fields).map(([id, labels]) => [id, ...labels.toSorted()]);
  return JSON.stringify([sorted.sort(), extras]);
}

/** Equal for a station in a menu, as `13号线/上地`, and on a card. */
export function stationKey(name: string): string {
  return labelKey(name.slice(name.indexOf('/') + 1)).replace(/站$/, '');
}

/** Of these it is known that several labels mean any of them. */
const FIELDS_OF_ALTERNATIVES = ['area', 'metro', 'orientation', 'lease'];

function isLabelWithin(id: string, inner: string, outer: string): boolean {
  if (inner === outer || inner.startsWith(`${outer}/`)) {
    return true;
  }
  // A station is one place, whichever of its lines it is reached by.
  const areStations = id === 'metro' && inner.includes('/') && outer.includes('/');
  return areStations && inner.slice(inner.indexOf('/')) === outer.slice(outer.indexOf('/'));
}

function isFieldWithin(id: string, inner: Scope, outer: Scope): boolean {
  const [own = [], others = []] = [inner.fields[id], outer.fields[id]];
  const isEachWithin = own.every((label) =>
    others.some((other) => isLabelWithin(id, label, other)),
  );
  const needsAll = !FIELDS_OF_ALTERNATIVES.includes(id);
  return own.length > 0 && isEachWithin && (!needsAll || own.length === others.length);
}

function hasExtrasOf(inner: Scope, outer: Scope): boolean {
  return outer.extras.every((extra) => inner.extras.includes(extra));
}

/** Whether every listing of `inner` is one of `outer`. */
export function isScopeWithin(inner: Scope, outer: Scope): boolean {
  const ids = Object.keys(outer.fields);
  return hasExtrasOf(inner, outer) && ids.every((id) => isFieldWithin(id, inner, outer));
}

/** Undefined where the card does not tell. */
export type CardTest = (card: Item) => boolean | undefined;

function testOfType(labels: readonly string[]): CardTest {
  const areKnown = labels.every((label) => label === '合租' || label === '整租');
  return (card) => {
    const type = areKnown && card.kind === 'room' ? rentalTypeOf(card) : undefined;
    return type && labels.includes(type);
  };
}

/** Whether the site counts 东南 as 南 is not known. */
function testOfOrientation(labels: readonly string[]): CardTest {
  return ({ orientation }) => {
    if (!orientation || labels.includes(orientation)) {
      return orientation ? true : undefined;
    }
    const sharesASide = [...orientation].some((side) => labels.join().includes(side));
    return sharesASide ? undefined : false;
  };
}

/**
 * A card names its nearest station. One that names none of the stations that it was listed under
 * shows that the site lists it by something else, so it may be under any of them.
 */
function testOfStation(labels: readonly string[], listedUnder: Scope): CardTest {
  const areStations = (all: readonly string[]): boolean => all.every((each) => each.includes('/'));
  const listed = listedUnder.fields.metro ?? [];
  const wanted = new Set(labels.map(stationKey));
  const others = new Set((areStations(listed) ? listed : listedUnder.stations)?.map(stationKey));
  return ({ metro }) => {
    if (!metro || !areStations(labels)) {
      return undefined;
    }
    const key = stationKey(metro.station);
    if (wanted.has(key)) {
      return true;
    }
    return others.has(key) ? false : undefined;
  };
}

function testOfField(id: string, scope: Scope, listedUnder: Scope): CardTest {
  const labels = scope.fields[id] ?? [];
  switch (id) {
    case 'rental_type':
      return testOfType(labels);
    case 'orientation':
      return testOfOrientation(labels);
    case 'metro':
      return testOfStation(labels, listedUnder);
    default:
      // A card shows only some tags, and no district.
      return () => undefined;
  }
}

/**
 * Tells whether a card that was listed under one scope belongs to another. `isAtItsStations` takes
 * the place of that scope's own stations.
 */
export function testOfScope(
  scope: Scope,
  listedUnder: Scope,
  isAtItsStations?: CardTest,
): CardTest {
  if (!hasExtrasOf(listedUnder, scope)) {
    return () => undefined;
  }
  const tests = Object.keys(scope.fields)
    .filter((id) => !isFieldWithin(id, listedUnder, scope))
    .map((id) => (id === 'metro' && isAtItsStations) || testOfField(id, scope, listedUnder));
  return (card) => {
    const answers = tests.map((test) => test(card));
    if (answers.includes(false)) {
      return false;
    }
    return answers.includes(undefined) ? undefined : true;
  };
}

export function withoutShortcut({ shortcut, ...scope }: Scope): Scope {
  const fields = Object.entries(scope.fields).filter(([id]) => id !== shortcut);
  return { ...scope, fields: Object.fromEntries(fields) };
}
