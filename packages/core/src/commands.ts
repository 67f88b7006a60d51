import { err, ok, type Result } from 'neverthrow';
import { createFailure, type Failure } from './errors.ts';
import { OPEN_TOP, type Range, type Sort } from './filters.ts';
import { sameLabel, tidy } from './labels.ts';
import type { FilterNote } from './messages/filters.ts';
import type { SearchState } from './state.ts';

/** A change to one field. */
export type FieldCommand =
  | {
      readonly kind: 'select';
      readonly field: string;
      readonly option: string;
      readonly selected: boolean;
    }
  | { readonly kind: 'locate'; readonly keyword: string }
  | { readonly kind: 'range'; readonly field: string; readonly range: Range }
  | { readonly kind: 'sort'; readonly sort: Sort | 'default' }
  | { readonly kind: 'reset'; readonly field: string };

export type Command = FieldCommand | { readonly kind: 'restore'; readonly checkpoint: string };

/** The id or the row's label of the field that a command changes. */
export function fieldNameOf(command: FieldCommand): string {
  switch (command.kind) {
    case 'locate':
      return 'location';
    case 'sort':
      return 'sort';
    default:
      return command.field;
  }
}

function refuse(note: FilterNote): Result<never, Failure<FilterNote>> {
  return err(createFailure('invalid_argument', note));
}

function checkRange({ min, max }: Range): Result<void, Failure<FilterNote>> {
  if (min === undefined && max === undefined) {
    return refuse({ code: 'range_without_bounds' });
  }
  if (min !== undefined && max !== undefined && min > max) {
    return refuse({ code: 'minimum_above_maximum', min, max });
  }
  if (min !== undefined && min >= OPEN_TOP) {
    return refuse({ code: 'minimum_off_the_scale', top: OPEN_TOP });
  }
  return ok();
}

function checkArguments(command: Command): Result<void, Failure<FilterNote>> {
  if (command.kind === 'locate' && !tidy(command.keyword)) {
    return refuse({ code: 'keyword_empty' });
  }
  if (command.kind === 'select' && sameLabel(command.field, 'location')) {
    return refuse({ code: 'location_has_no_options' });
  }
  return command.kind === 'range' ? checkRange(command.range) : ok();
}

function checkVersion(
  { version }: SearchState,
  expected = version,
): Result<void, Failure<FilterNote>> {
  if (expected === version) {
    return ok();
  }
  const note: FilterNote = { code: 'version_is_stale', current: version, expected };
  return err(createFailure('version_conflict', note));
}

/** Finds the errors that show without the page, so that they cost no page load. */
export function checkCommand(
  state: SearchState,
  command: Command,
  expectedVersion?: number,
): Result<void, Failure<FilterNote>> {
  return checkArguments(command).andThen(() => checkVersion(state, expectedVersion));
}
