// A value that could not be set, as the reply gives it.
import type { Unapplied } from '../../api/shortlist.ts';
import type { UnsetValue } from '../../inventory/scopes.ts';
import { describeUnsetValue } from '../../reading/searches/search-sentences.ts';

const REASONS: Readonly<Record<UnsetValue['kind'], Unapplied['reason']>> = {
  no_such_field: 'option_not_available',
  no_such_option: 'option_not_available',
  url_part_ignored: 'page_did_not_retain_option',
  not_retained: 'page_did_not_retain_option',
};

export function toUnapplied(unset: UnsetValue): Unapplied {
  return {
    field_id: unset.fieldId,
    value: unset.value,
    reason: REASONS[unset.kind],
    message: describeUnsetValue(unset),
    options: [...unset.options],
  };
}
