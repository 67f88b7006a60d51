// The changes that are not made, each with the note that tells the caller what to do next.
import { z } from 'zod';
import type { Command } from './commands.ts';
import { describeConditions, describeValue, valuesOf } from './conditions.ts';
import { type Field, type FilterPanel, findField, optionValues } from './filter-panel.ts';
import { nearest } from './labels.ts';
import type { FilterNote } from './messages/filters.ts';
import type { GoalMissed } from './moves.ts';

export const skipReasonSchema = z.enum([
  'location_mode_conflict',
  'option_not_available',
  'already_applied',
  'page_did_not_retain_option',
  'page_did_not_retain_change',
]);

/** A change that is not made, for a reason that a caller can foresee. */
export interface Skip {
  readonly kind: 'skip';
  readonly reason: z.infer<typeof skipReasonSchema>;
  readonly note: FilterNote;
}

export const ALREADY_APPLIED: Skip = {
  kind: 'skip',
  reason: 'already_applied',
  note: { code: 'already_applied' },
};

export function placeConflict(wanted: string, held: string): Skip {
  const note: FilterNote = { code: 'place_already_set', wanted, held };
  return { kind: 'skip', reason: 'location_mode_conflict', note };
}

function notAvailable(note: FilterNote): Skip {
  return { kind: 'skip', reason: 'option_not_available', note };
}

export function noSuchField(page: FilterPanel, name: string): Skip {
  const ids = page.fields.map((field) => field.id);
  return notAvailable({ code: 'no_such_field', name, nearest: nearest(name, ids) });
}

export function noSuchOption(field: Field, label: string): Skip {
  return notAvailable({
    code: 'no_such_option',
    field: field.id,
    label,
    nearest: nearest(label, optionValues(field)),
    isNested: Boolean(field.nested),
  });
}

export function ambiguousOption(field: Field, label: string, options: readonly string[]): Skip {
  return notAvailable({ code: 'option_ambiguous', field: field.id, label, options });
}

/** The skip for a goal that was given up on `page`. */
export function goalMissed(missed: GoalMissed, page: FilterPanel, command: Command['kind']): Skip {
  if (missed.kind === 'not_offered' && command !== 'restore') {
    const [id = ''] = missed.conditions.keys();
    const [value = ''] = valuesOf(missed.conditions, id);
    const field = findField(page, id);
    return field ? noSuchOption(field, describeValue(value)) : noSuchField(page, id);
  }
  return {
    kind: 'skip',
    reason: command === 'select' ? 'page_did_not_retain_option' : 'page_did_not_retain_change',
    note: { code: 'change_not_kept', conditions: describeConditions(missed.conditions) },
  };
}
