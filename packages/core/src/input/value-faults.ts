// What the schema library found wrong with one value, as a note.
import type { z } from 'zod';
import type { ValueFault } from '../messages/arguments.ts';
import type { AnyNote } from '../messages/catalogue.ts';
import { measureOf } from './argument-names.ts';

/** The second argument of a schema's `refine`. The note completes "argument: …". */
export function refusedAs<Note extends AnyNote>(note: Note): { params: { note: Note } } {
  return { params: { note } };
}

function builtInFault(issue: z.core.$ZodIssue): ValueFault {
  switch (issue.code) {
    case 'too_big': {
      const { maximum, inclusive = true, origin } = issue;
      return { code: 'value_too_big', bound: Number(maximum), isInclusive: inclusive, of: origin };
    }
    case 'too_small': {
      const { minimum, inclusive = true, origin } = issue;
      return {
        code: 'value_too_small',
        bound: Number(minimum),
        isInclusive: inclusive,
        of: origin,
      };
    }
    case 'invalid_value':
      return { code: 'value_not_among', values: issue.values.map(String) };
    case 'invalid_type':
      return issue.expected === 'number'
        ? { code: 'value_not_an_amount', measure: measureOf(String(issue.path.at(-1))) }
        : { code: 'value_of_wrong_type', expected: issue.expected };
    default:
      return { code: 'value_malformed' };
  }
}

export function valueFault(issue: z.core.$ZodIssue): AnyNote {
  const ownNote: AnyNote | undefined = issue.code === 'custom' ? issue.params?.note : undefined;
  return ownNote ?? builtInFault(issue);
}
