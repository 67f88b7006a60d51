import { err, ok, type Result } from 'neverthrow';
import { createFailure, type ZiroomError } from './errors.ts';
import {
  bandRange,
  type Conditions,
  covers,
  isChildOf,
  OPEN_TOP,
  PLACE_FIELDS,
  type Range,
  rangeValues,
  type Sort,
  sameConditions,
  valuesOf,
  without,
  withValues,
} from './filters.ts';
import { ANY, sameLabel, tidy } from './labels.ts';
import type { Goal } from './moves.ts';
import { type Field, findField, locate, meanings, type PageView } from './page.ts';
import { ALREADY_APPLIED, noSuchField, noSuchOption, placeConflict, type Skip } from './skips.ts';
import { CHECKPOINTS_KEPT, type SearchState } from './state.ts';

export type Command =
  | { readonly kind: 'select'; readonly field: string; readonly option: string; readonly selected: boolean }
  | { readonly kind: 'locate'; readonly keyword: string }
  | { readonly kind: 'range'; readonly field: string; readonly range: Range }
  | { readonly kind: 'sort'; readonly sort: Sort | 'default' }
  | { readonly kind: 'reset'; readonly field: string }
  | { readonly kind: 'restore'; readonly checkpoint: string };

export interface Plan {
  readonly kind: 'plan';
  readonly goal: Goal;
  readonly intended: Conditions;
  /** An address that showed the goal before, to open first. */
  readonly shortcut?: string;
}

/** A change to one field's values. `adds` is what the page must then show. */
interface Edit {
  readonly apply: (values: readonly string[]) => readonly string[];
  readonly adds: readonly string[];
  readonly band?: string;
}

function setTo(values: readonly string[]): Edit {
  return { apply: () => values, adds: values };
}

function selecting(field: Field, value: string): Edit {
  const parent = locate(field, value)?.parent.label ?? value;
  if (field.control !== 'multi' || (field.nested && parent === value)) return setTo([value]);
  const stays = (held: string): boolean => !sameLabel(held, value) && (!field.nested || isChildOf(held, parent));
  return { apply: (values) => [...values.filter(stays), value], adds: [value] };
}

function deselecting(field: Field, value: string): Edit {
  const parent = locate(field, value)?.parent.label ?? value;
  const apply = (values: readonly string[]): readonly string[] => {
    if (!covers(values, value)) return values;
    const left = values.filter((held) => !covers([held], value));
    return left.length === 0 && parent !== value ? [parent] : left;
  };
  return { apply, adds: [] };
}

function optionEdit(field: Field, option: string, selected: boolean): Edit | Skip {
  if (sameLabel(option, ANY) || (field.control === 'sort' && option === 'default')) {
    return selected ? setTo([]) : ALREADY_APPLIED;
  }
  const meant = meanings(field, option);
  const [value] = meant;
  if (value === undefined || meant.length > 1) return noSuchOption(field, option, meant);
  if (field.control !== 'range') return selected ? selecting(field, value) : deselecting(field, value);
  const range = bandRange(value);
  if (!range) return noSuchOption(field, option);
  return selected ? { ...setTo(rangeValues(range)), band: value } : deselecting(field, rangeValues(range).join());
}

function editFor(field: Field, command: Exclude<Command, { kind: 'restore' }>): Edit | Skip {
  switch (command.kind) {
    case 'select':
      return optionEdit(field, command.option, command.selected);
    case 'locate':
      return setTo([tidy(command.keyword)]);
    case 'range':
      return setTo(rangeValues(command.range));
    case 'sort':
      return optionEdit(field, command.sort, true);
    case 'reset':
      return setTo([]);
  }
}

function flawOf(command: Command): string | undefined {
  if (command.kind === 'locate' && !tidy(command.keyword)) {
    return 'The keyword is empty. Give a community, business area or station, or reset the field location.';
  }
  if (command.kind === 'select' && sameLabel(command.field, 'location')) {
    return 'location has no options. Search for it as a keyword.';
  }
  if (command.kind !== 'range') return undefined;
  const { min, max } = command.range;
  if (min === undefined && max === undefined) return 'Give a minimum, a maximum or both. To lift the range, reset it.';
  if ((min ?? 0) > (max ?? Infinity)) return `The minimum ${min} is above the maximum ${max}. Swap them.`;
  return (min ?? 0) >= OPEN_TOP ? `The minimum must be below ${OPEN_TOP}, where the site's scale ends.` : undefined;
}

/** The errors that show without the page, so that they cost no page load. */
export function admit(state: SearchState, command: Command, expectedVersion?: number): Result<void, ZiroomError> {
  const flaw = flawOf(command);
  if (flaw) return err(createFailure('invalid_argument', flaw));
  if (expectedVersion === undefined || expectedVersion === state.version) return ok();
  const message = `The current state_version is ${state.version}, not ${expectedVersion}. Read the schema to see the current filters, then repeat the call with ${state.version}.`;
  return err(createFailure('version_conflict', message));
}

function restoring(state: SearchState, id: string): Result<Plan | Skip, ZiroomError> {
  const saved = state.checkpoints.find((checkpoint) => checkpoint.id === tidy(id));
  if (!saved) {
    const message = `This search has no checkpoint ${JSON.stringify(id)}. Use one that its last ${CHECKPOINTS_KEPT} changes returned, or reset the fields.`;
    return err(createFailure('checkpoint_not_found', message));
  }
  const { conditions, intended, url } = saved;
  if (sameConditions(conditions, state.conditions) && sameConditions(intended, state.intended))
    return ok(ALREADY_APPLIED);
  return ok({ kind: 'plan', goal: { conditions, required: conditions }, intended, shortcut: url });
}

/** What an admitted command asks of the search as `page` shows it: a plan, a skip or an error. */
export function decide(state: SearchState, page: PageView, command: Command): Result<Plan | Skip, ZiroomError> {
  if (command.kind === 'restore') return restoring(state, command.checkpoint);
  const name = command.kind === 'locate' ? 'location' : command.kind === 'sort' ? 'sort' : command.field;
  const field = findField(page, name);
  const id = field?.id ?? name;

  const sets =
    command.kind === 'locate' || (command.kind === 'select' && command.selected && !sameLabel(command.option, ANY));
  const rivals = sets && PLACE_FIELDS.includes(id) ? PLACE_FIELDS.filter((other) => other !== id) : [];
  const rival = rivals.find((other) => page.conditions.has(other));
  if (rival) return ok(placeConflict(id, rival));
  if (!field) return ok(noSuchField(page, name));
  if (command.kind === 'range' && field.control !== 'range') {
    return err(createFailure('invalid_argument', `Only rent takes a range. Select one of the options of ${id}.`));
  }

  const edit = editFor(field, command);
  if ('kind' in edit) return ok(edit);
  const edited = (before: Conditions): Conditions =>
    withValues(without(before, rivals), id, edit.apply(valuesOf(before, id)));
  if (sameConditions(edited(page.conditions), page.conditions)) return ok(ALREADY_APPLIED);
  const band = id === 'rent' ? edit.band : findField(page, 'rent')?.options.find((option) => option.selected)?.label;
  const goal = { conditions: edited(state.conditions), required: withValues(new Map(), id, edit.adds), band };
  return ok({ kind: 'plan', goal, intended: edited(state.intended) });
}
