import { err, ok, type Result } from 'neverthrow';
import { bilingual } from './bilingual.ts';
import { createFailure, type ZiroomError } from './errors.ts';
import { OPEN_TOP, type Range, type Sort } from './filters.ts';
import { sameLabel, tidy } from './labels.ts';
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

function refuse(message: string): Result<never, ZiroomError> {
  return err(createFailure('invalid_argument', message));
}

function checkRange({ min, max }: Range): Result<void, ZiroomError> {
  if (min === undefined && max === undefined) {
    return refuse(
      bilingual(
        'Give a minimum, a maximum or both. To lift the range, reset it.',
        '请给出最低价或最高价。',
      ),
    );
  }
  if (min !== undefined && max !== undefined && min > max) {
    return refuse(
      bilingual(
        `The minimum ${min} is above the maximum ${max}. Swap them.`,
        `最低价 ${min} 比最高价 ${max} 还高，请对调。`,
      ),
    );
  }
  if (min !== undefined && min >= OPEN_TOP) {
    return refuse(
      bilingual(
        `The minimum must be below ${OPEN_TOP}, where the site's scale ends.`,
        `最低价必须低于 ${OPEN_TOP}，这是网站的上限。`,
      ),
    );
  }
  return ok();
}

function checkArguments(command: Command): Result<void, ZiroomError> {
  if (command.kind === 'locate' && !tidy(command.keyword)) {
    return refuse(
      bilingual(
        'The keyword is empty. Give a community, business area or station, or reset the field location.',
        '关键词是空的。请填小区、商圈或地铁站。',
      ),
    );
  }
  if (command.kind === 'select' && sameLabel(command.field, 'location')) {
    return refuse('location has no options. Search for it as a keyword.');
  }
  return command.kind === 'range' ? checkRange(command.range) : ok();
}

function checkVersion({ version }: SearchState, expected = version): Result<void, ZiroomError> {
  if (expected === version) {
    return ok();
  }
  const message = `The current state_version is ${version}, not ${expected}. Read the schema to see the current filters, then repeat the call with ${version}.`;
  return err(createFailure('version_conflict', message));
}

/** Finds the errors that show without the page, so that they cost no page load. */
export function checkCommand(
  state: SearchState,
  command: Command,
  expectedVersion?: number,
): Result<void, ZiroomError> {
  return checkArguments(command).andThen(() => checkVersion(state, expectedVersion));
}
