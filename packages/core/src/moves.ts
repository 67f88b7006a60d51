import {
  type Conditions,
  conditionsKey,
  covers,
  isChildOf,
  lacking,
  type Range,
  rangeOf,
  valuesOf,
} from './filters.ts';
import { sameLabel } from './labels.ts';
import { type Field, type Link, locate, type PageView } from './page.ts';

/** One page load. An empty keyword removes the keyword; `clear` opens the city's bare list. */
export type Move =
  | { readonly kind: 'follow'; readonly link: Link }
  | { readonly kind: 'keyword'; readonly keyword: string }
  | { readonly kind: 'rent'; readonly range: Range }
  | { readonly kind: 'clear' };

export interface Goal {
  readonly conditions: Conditions;
  /** The part without which the goal fails. The rest may be dropped where the page no longer offers it. */
  readonly required: Conditions;
  /** The rent band to set the range by, where the page has it. */
  readonly band?: string;
}

export type Arrival =
  | { readonly reached: true; readonly dropped: Conditions }
  | { readonly reached: false; readonly why: 'not_offered' | 'not_retained'; readonly conditions: Conditions };

interface Step {
  /** Stays the same when the site varies its links. */
  readonly name: string;
  readonly move: Move;
  /** What the next page must show. */
  readonly adds?: Conditions;
}

const FIRST = ['rental_type', 'location', 'area', 'metro'];
const LAST = ['rent', 'sort'];

/** 类型 comes first, since it decides which rows there are and drops the price. */
export function inSoundOrder(ids: Iterable<string>): string[] {
  const all = [...ids];
  const within = (group: string[]): string[] => group.filter((id) => all.includes(id));
  return [...within(FIRST), ...all.filter((id) => !FIRST.includes(id) && !LAST.includes(id)), ...within(LAST)];
}

function follow(name: string, link: Link | undefined, adds?: Conditions): Step[] {
  return link ? [{ name, move: { kind: 'follow', link }, adds }] : [];
}

/** The step toward one value; none if the page does not offer it. */
function adding(field: Field | undefined, value: string, goal: Goal): Step[] {
  if (!field) return [];
  const name = `add ${field.id} ${value}`;
  const shows = (shown: string): Conditions => new Map([[field.id, [shown]]]);
  if (field.control === 'search') return [{ name, move: { kind: 'keyword', keyword: value }, adds: shows(value) }];
  if (field.control === 'range') {
    const link = field.options.find((band) => band.label === goal.band)?.link;
    return [
      { name, move: link ? { kind: 'follow', link } : { kind: 'rent', range: rangeOf(value) }, adds: shows(value) },
    ];
  }
  const found = locate(field, value);
  if (!found) return [];
  if (field.control === 'sort' && !found.parent.link) {
    // A sort link offers one direction at a time: the other one shows once that is taken.
    const other = field.options.find(({ label, link }) => link && label.split('_')[0] === value.split('_')[0]);
    return other && !other.selected ? follow(name, other.link, shows(other.label)) : [];
  }
  if (found.child) return follow(name, found.child.link, shows(value));
  return found.parent.selected ? [] : follow(name, found.parent.link, shows(found.parent.label));
}

/** The ways to take one value off, cheapest first. Whatever else they take off is applied again. */
function removing(field: Field | undefined, value: string, kept: readonly string[], goal: Goal): Step[] {
  const clear: Step = { name: 'clear', move: { kind: 'clear' } };
  if (!field) return [clear];
  const name = `remove ${field.id} ${value}`;
  if (field.control === 'search') return [{ name, move: { kind: 'keyword', keyword: '' } }, clear];
  const found = locate(field, value);
  const reset = follow(`${name} by reset`, field.reset);
  const parentStays = found?.wantsChild && covers(kept, found.parent.label);
  const own = follow(name, parentStays ? found.child?.remove : found?.parent.remove);
  const byParent = parentStays ? follow(`${name} by parent`, found.parent.link) : [];
  if (kept.length === 0) return goal.conditions.size === 0 ? [...reset, clear, ...own] : [...reset, ...own, clear];
  const siblingStays = found && kept.some((other) => isChildOf(other, found.parent.label));
  return [...(siblingStays ? [...own, ...byParent] : [...byParent, ...own]), ...reset, clear];
}

/** Whether following the link of `wanted` takes `shown` off by itself. */
function replaces(field: Field | undefined, wanted: string, shown: string): boolean {
  if (!field) return false;
  return field.nested ? locate(field, wanted)?.parent !== locate(field, shown)?.parent : field.control !== 'multi';
}

/** The alternatives for the next step, best first. There are none once nothing more can be done for the goal. */
function nextSteps(page: PageView, goal: Goal, before: Conditions): Step[] {
  const fieldOf = (id: string): Field | undefined => page.fields.find((field) => field.id === id);
  const missing = lacking(goal.conditions, page.conditions);
  const addable = (id: string): string[] =>
    valuesOf(missing, id).filter((v) => adding(fieldOf(id), v, goal).length > 0);

  for (const [id, extras] of lacking(page.conditions, goal.conditions)) {
    const extra = extras.find((shown) => !addable(id).some((wanted) => replaces(fieldOf(id), wanted, shown)));
    if (extra !== undefined) return removing(fieldOf(id), extra, valuesOf(goal.conditions, id), goal);
  }
  for (const id of inSoundOrder(missing.keys())) {
    const [value] = addable(id);
    if (value !== undefined) return adding(fieldOf(id), value, goal);
  }
  // A condition whose row has gone may live on as a chip, and would go on filtering unseen.
  const gone = [...lacking(before, page.conditions).values()].flat();
  const stray = page.strays.find(({ label }) => gone.some((v) => v.split('/').some((part) => sameLabel(part, label))));
  return stray ? follow(`remove stray ${stray.label}`, stray.remove) : [];
}

/**
 * The one loop behind every change. It yields the next move, and is given the page that the move led to.
 * It never makes the same move from the same conditions twice, and its number of moves is bounded.
 */
export function* pursue(start: PageView, goal: Goal): Generator<Move, Arrival, PageView> {
  const values = [...start.conditions.values(), ...goal.conditions.values()].flat().length;
  const tried = new Set<string>();
  const unretained = (conditions: Conditions): Arrival => ({ reached: false, why: 'not_retained', conditions });
  let page = start;
  for (;;) {
    const steps = nextSteps(page, goal, start.conditions);
    if (steps.length === 0) break;
    const from = conditionsKey(page.conditions);
    const step = steps.find(({ name }) => !tried.has(from + name));
    if (!step || tried.size >= 6 + 3 * values) {
      const missing = lacking(goal.conditions, page.conditions);
      return unretained(missing.size > 0 ? missing : lacking(page.conditions, goal.conditions));
    }
    tried.add(from + step.name);
    page = yield step.move;
    if (step.adds && lacking(step.adds, page.conditions).size > 0) return unretained(step.adds);
  }
  const absent = lacking(goal.required, page.conditions);
  if (absent.size > 0) return { reached: false, why: 'not_offered', conditions: absent };
  return { reached: true, dropped: lacking(goal.conditions, page.conditions) };
}
