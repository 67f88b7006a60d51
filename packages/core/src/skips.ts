import { z } from 'zod';
import { describeConditions } from './filters.ts';
import { nearest } from './labels.ts';
import type { Arrival } from './moves.ts';
import { type Field, findField, optionValues, type PageView } from './page.ts';

export const skipReasonSchema = z.enum([
  'location_mode_conflict',
  'option_not_available',
  'already_applied',
  'page_did_not_retain_option',
  'page_did_not_retain_change',
]);

/** A change that is not made, for a reason that a caller can foresee. The message says what to do next. */
export interface Skip {
  readonly kind: 'skip';
  readonly reason: z.infer<typeof skipReasonSchema>;
  readonly message: string;
}

export const ALREADY_APPLIED: Skip = {
  kind: 'skip',
  reason: 'already_applied',
  message: 'The search is already in that state. Go on with the next condition.',
};

export function placeConflict(wanted: string, held: string): Skip {
  const message = `location, area and metro exclude one another, and ${held} is set. Keep it, or reset ${held} before setting ${wanted}.`;
  return { kind: 'skip', reason: 'location_mode_conflict', message };
}

export function noSuchField(page: PageView, name: string): Skip {
  const ids = page.fields.map((field) => field.id);
  const message = `This page has no field ${JSON.stringify(name)}. Nearest: ${nearest(name, ids).join(', ')}. Some rows appear only once rental_type is set.`;
  return { kind: 'skip', reason: 'option_not_available', message };
}

export function noSuchOption(field: Field, label: string, meant: readonly string[] = []): Skip {
  const name = JSON.stringify(label);
  const advice = field.nested ? 'Pick one, or name a child as parent/child.' : 'Pick one, or go on without it.';
  const message =
    meant.length > 1
      ? `${name} is under several parents of ${field.id}. Name one of: ${meant.join(', ')}.`
      : `${field.id} does not offer ${name} on this page. Nearest: ${nearest(label, optionValues(field)).join(', ')}. ${advice}`;
  return { kind: 'skip', reason: 'option_not_available', message };
}

/** The skip for a goal that was given up on `page`. */
export function unreached(arrival: Extract<Arrival, { reached: false }>, page: PageView, command: string): Skip {
  if (arrival.why === 'not_offered' && command !== 'restore') {
    const [id = '', [value = ''] = []] = [...arrival.conditions][0] ?? [];
    const field = findField(page, id);
    return field ? noSuchOption(field, value) : noSuchField(page, id);
  }
  return {
    kind: 'skip',
    reason: command === 'select' ? 'page_did_not_retain_option' : 'page_did_not_retain_change',
    message: `The site did not accept the change at ${describeConditions(arrival.conditions)}, so the earlier state is back. Do not restore a checkpoint: read the schema again, then retry once or go on without it.`,
  };
}
