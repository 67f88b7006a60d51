import { err, ok, type Result } from 'neverthrow';
import { type Command, type FieldCommand, fieldNameOf } from './commands.ts';
import {
  type Conditions,
  NO_CONDITIONS,
  sameConditions,
  valuesOf,
  withoutFields,
  withValues,
} from './conditions.ts';
import { type Edit, editFor } from './edits.ts';
import { createFailure, type Failure } from './errors.ts';
import { type FilterPanel, findField } from './filter-panel.ts';
import { PLACE_FIELDS } from './filters.ts';
import { ANY, sameLabel, tidy } from './labels.ts';
import type { FilterNote } from './messages/filters.ts';
import type { Goal } from './next-moves.ts';
import { ALREADY_APPLIED, noSuchField, placeConflict, type Skip } from './skips.ts';
import { CHECKPOINTS_KEPT, type SearchState } from './state.ts';

export interface Plan {
  readonly kind: 'plan';
  readonly goal: Goal;
  readonly intended: Conditions;
  /** An address that showed the goal before, to open first. */
  readonly shortcut?: string;
}

type Decision = Result<Plan | Skip, Failure<FilterNote>>;

function decideRestore(state: SearchState, id: string): Decision {
  const saved = state.checkpoints.find((checkpoint) => checkpoint.id === tidy(id));
  if (!saved) {
    const note: FilterNote = { code: 'no_such_checkpoint', id, kept: CHECKPOINTS_KEPT };
    return err(createFailure('checkpoint_not_found', note));
  }
  const { conditions, intended, url } = saved;
  if (sameConditions(conditions, state.conditions) && sameConditions(intended, state.intended)) {
    return ok(ALREADY_APPLIED);
  }
  return ok({ kind: 'plan', goal: { conditions, required: conditions }, intended, shortcut: url });
}

/** The place fields that must be clear for this command to set its own. */
function rivalPlaces(id: string, command: FieldCommand): string[] {
  const selects = command.kind === 'select' && command.selected && !sameLabel(command.option, ANY);
  const setsPlace = PLACE_FIELDS.includes(id) && (selects || command.kind === 'locate');
  return setsPlace ? PLACE_FIELDS.filter((other) => other !== id) : [];
}

function selectedBand(page: FilterPanel): string | undefined {
  return findField(page, 'rent')?.options.find((option) => option.selected)?.label;
}

function planEdit(
  state: SearchState,
  page: FilterPanel,
  id: string,
  rivals: string[],
  edit: Edit,
): Plan | Skip {
  const edited = (before: Conditions): Conditions =>
    withValues(withoutFields(before, rivals), id, edit.apply(valuesOf(before, id)));
  if (sameConditions(edited(page.conditions), page.conditions)) {
    return ALREADY_APPLIED;
  }
  const goal = {
    conditions: edited(state.conditions),
    required: withValues(NO_CONDITIONS, id, edit.adds),
    band: id === 'rent' ? edit.band : selectedBand(page),
  };
  return { kind: 'plan', goal, intended: edited(state.intended) };
}

/**
 * What a command asks of the search as `page` shows it: a plan, a skip or an error. Pure. The
 * command has passed `checkCommand`.
 */
export function decide(state: SearchState, page: FilterPanel, command: Command): Decision {
  if (command.kind === 'restore') {
    return decideRestore(state, command.checkpoint);
  }
  const name = fieldNameOf(command);
  const field = findField(page, name);
  const id = field?.id ?? name;
  const rivals = rivalPlaces(id, command);
  const rival = rivals.find((other) => page.conditions.has(other));
  if (rival) {
    return ok(placeConflict(id, rival));
  }
  if (!field) {
    return ok(noSuchField(page, name));
  }
  if (command.kind === 'range' && field.control !== 'range') {
    return err(createFailure('invalid_argument', { code: 'field_takes_no_range', field: id }));
  }
  const edit = editFor(field, command);
  return ok(edit.kind === 'skip' ? edit : planEdit(state, page, id, rivals, edit));
}
