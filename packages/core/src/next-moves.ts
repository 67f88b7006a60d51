// Which page load brings a search nearer to its goal. Pure: a page and a goal in, moves out.
import {
  type Conditions,
  covers,
  describeValue,
  labelsOf,
  missingFrom,
  type Value,
  valuesOf,
} from './conditions.ts';
import { type Field, type FilterPanel, findOption, type Link } from './filter-panel.ts';
import type { Range } from './filters.ts';
import { isChildOf, sameLabel } from './labels.ts';

/** One page load. An empty keyword removes the keyword; `clear` opens the city's bare list. */
export type Move =
  | { readonly kind: 'follow'; readonly link: Link }
  | { readonly kind: 'keyword'; readonly keyword: string }
  | { readonly kind: 'rent'; readonly range: Range }
  | { readonly kind: 'clear' };

export interface Goal {
  readonly conditions: Conditions;
  /** The part without which the goal fails. The rest may be dropped where no page offers it. */
  readonly required: Conditions;
  /** The rent band to set the range by, where the page has it. */
  readonly band?: string;
}

export interface NamedMove {
  /** Stays the same when the site varies its links. */
  readonly name: string;
  readonly move: Move;
  /** What the next page must show. */
  readonly adds?: Conditions;
}

const APPLIED_FIRST = ['rental_type', 'location', 'area', 'metro'];
const APPLIED_LAST = ['rent', 'sort'];
const CLEAR: NamedMove = { name: 'clear', move: { kind: 'clear' } };

/** 类型 comes first, since it decides which rows there are and drops the price. */
export function inApplyOrder(fieldIds: Iterable<string>): string[] {
  const ids = [...fieldIds];
  const first = APPLIED_FIRST.filter((id) => ids.includes(id));
  const last = APPLIED_LAST.filter((id) => ids.includes(id));
  const between = ids.filter((id) => !first.includes(id) && !last.includes(id));
  return [...first, ...between, ...last];
}

function follow(name: string, link: Link | undefined, adds?: Conditions): NamedMove[] {
  return link ? [{ name, move: { kind: 'follow', link }, adds }] : [];
}

function only(field: Field, value: Value): Conditions {
  return new Map([[field.id, [value]]]);
}

function setRent(name: string, field: Field, range: Range, goal: Goal): NamedMove[] {
  const link = field.options.find((band) => band.label === goal.band)?.link;
  const move: Move = link ? { kind: 'follow', link } : { kind: 'rent', range };
  return [{ name, move, adds: only(field, range) }];
}

/** A sort link offers one direction at a time: the other shows once that one is taken. */
function takeOtherDirection(name: string, field: Field, sort: string): NamedMove[] {
  const [key] = sort.split('_');
  const other = field.options.find(({ label, link }) => link && label.startsWith(`${key}_`));
  return other && !other.selected ? follow(name, other.link, only(field, other.label)) : [];
}

/** The move toward one value; none if the page does not offer it. */
function movesToAdd(field: Field, value: Value, goal: Goal): NamedMove[] {
  const name = `add ${field.id} ${describeValue(value)}`;
  if (typeof value !== 'string') {
    return setRent(name, field, value, goal);
  }
  if (field.control === 'search') {
    return [{ name, move: { kind: 'keyword', keyword: value }, adds: only(field, value) }];
  }
  const { parent, child } = findOption(field, value) ?? {};
  if (!parent) {
    return [];
  }
  if (field.control === 'sort' && !parent.link) {
    return takeOtherDirection(name, field, value);
  }
  if (child) {
    return follow(name, child.link, only(field, value));
  }
  return parent.selected ? [] : follow(name, parent.link, only(field, parent.label));
}

/** The ways to take one value off, cheapest first. Whatever else they take off is applied again. */
function movesToRemove(field: Field, value: Value, goal: Goal): NamedMove[] {
  const name = `remove ${field.id} ${describeValue(value)}`;
  if (field.control === 'search') {
    return [{ name, move: { kind: 'keyword', keyword: '' } }, CLEAR];
  }
  const kept = labelsOf(goal.conditions, field.id);
  const found = typeof value === 'string' ? findOption(field, value) : undefined;
  const byReset = follow(`${name} by reset`, field.reset);
  if (found?.wantsChild && covers(kept, found.parent.label)) {
    const byChip = follow(name, found.child?.remove);
    const byParent = follow(`${name} by parent`, found.parent.link);
    const siblingStays = kept.some((other) => isChildOf(other, found.parent.label));
    const nearest = siblingStays ? [...byChip, ...byParent] : [...byParent, ...byChip];
    return [...nearest, ...byReset, CLEAR];
  }
  const byChip = follow(name, found?.parent.remove);
  if (goal.conditions.size === 0) {
    return [...byReset, CLEAR, ...byChip];
  }
  return kept.length === 0 ? [...byReset, ...byChip, CLEAR] : [...byChip, ...byReset, CLEAR];
}

/** Whether following the link of `wanted` takes `shown` off by itself. */
function replaces(field: Field, wanted: Value, shown: Value): boolean {
  if (field.nested && typeof wanted === 'string' && typeof shown === 'string') {
    return findOption(field, wanted)?.parent !== findOption(field, shown)?.parent;
  }
  return field.control !== 'multi';
}

function fieldById(page: FilterPanel, id: string): Field | undefined {
  return page.fields.find((field) => field.id === id);
}

/** The values of a field that the goal has, and that the page lacks but offers. */
function addableValues(field: Field, page: FilterPanel, goal: Goal): Value[] {
  const missing = valuesOf(missingFrom(page.conditions, goal.conditions), field.id);
  return missing.filter((value) => movesToAdd(field, value, goal).length > 0);
}

function nextRemoval(page: FilterPanel, goal: Goal): NamedMove[] {
  for (const [id, extras] of missingFrom(goal.conditions, page.conditions)) {
    const field = fieldById(page, id);
    if (!field) {
      return [CLEAR];
    }
    const addable = addableValues(field, page, goal);
    const extra = extras.find((shown) => !addable.some((wanted) => replaces(field, wanted, shown)));
    if (extra !== undefined) {
      return movesToRemove(field, extra, goal);
    }
  }
  return [];
}

function nextAddition(page: FilterPanel, goal: Goal): NamedMove[] {
  for (const id of inApplyOrder(goal.conditions.keys())) {
    const field = fieldById(page, id);
    const [value] = field ? addableValues(field, page, goal) : [];
    if (field && value !== undefined) {
      return movesToAdd(field, value, goal);
    }
  }
  return [];
}

/** A condition whose row has gone may live on as a chip, and would go on filtering unseen. */
function strayRemoval(page: FilterPanel, atStart: Conditions): NamedMove[] {
  const goneValues = [...missingFrom(page.conditions, atStart).values()].flat();
  const goneLabels = goneValues.flatMap((value) => describeValue(value).split('/'));
  const stray = page.strays.find(({ label }) => goneLabels.some((gone) => sameLabel(gone, label)));
  return stray ? follow(`remove stray ${stray.label}`, stray.remove) : [];
}

/** The alternatives for the next move, best first. There are none once no more can be done. */
export function nextMoves(page: FilterPanel, goal: Goal, atStart: Conditions): NamedMove[] {
  const removal = nextRemoval(page, goal);
  if (removal.length > 0) {
    return removal;
  }
  const addition = nextAddition(page, goal);
  return addition.length > 0 ? addition : strayRemoval(page, atStart);
}
