import { createFailure } from '@ziroom/core';
import type { Note } from '../../messages/index.ts';
import type { UnsetValue } from '../../messages/searches.ts';
import type { Failure } from '../../support/failures.ts';

export function refusal(note: Note): Failure {
  return createFailure('invalid_argument', note);
}

export function filterNotSet(unset: UnsetValue): Failure {
  return refusal({
    code: 'market_filter_not_set',
    field: unset.fieldId,
    value: unset.value,
    reason: unset,
    options: unset.options.slice(0, 30),
  });
}
