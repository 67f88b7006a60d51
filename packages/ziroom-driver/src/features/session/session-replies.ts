// Makes the replies of the step tools from a search's state and its pages. Pure.
import { USUAL_PAGE_SIZE } from '@ziroom/analysis';
import {
  describeConditions,
  type Field,
  type Item,
  labelsOf,
  missingFrom,
  optionValues,
  type SearchState,
  sortOf,
  toFilters,
} from '@ziroom/core';
import { droppedParameters, fitsOrder } from '@ziroom/list-parser';
import type { FilterSchema, State } from '../../api/session.ts';
import type { Note, Say } from '../../messages/index.ts';
import type { LoadedListPage } from '../../reading/list-tab.ts';
import type { StartPage } from '../../reading/searches/start-page.ts';

function stateWarnings(state: SearchState, first: LoadedListPage, start: StartPage): Note[] {
  const warnings: Note[] = [];
  if (state.version === 1 && start.ignoredParts.length > 0) {
    warnings.push({ code: 'session_url_parts_ignored', parts: start.ignoredParts });
  }
  const dropped = droppedParameters(start.page, first);
  if (dropped.length > 0) {
    warnings.push({ code: 'session_url_parts_dropped', parts: dropped });
  }
  const lost = missingFrom(first.view.conditions, state.conditions);
  if (lost.size > 0) {
    warnings.push({ code: 'session_filters_withdrawn', conditions: describeConditions(lost) });
  }
  return warnings;
}

/** `first` is the search's first page as it is now, and `start` the page that it began on. */
export function stateReply(
  state: SearchState,
  first: LoadedListPage,
  start: StartPage,
  say: Say,
): State {
  const warnings = [...stateWarnings(state, first, start), ...first.caveats].map(say);
  return {
    state_version: state.version,
    current_filters: toFilters(first.view.conditions),
    current_url: first.url,
    has_results: !first.empty,
    total: first.total,
    ...(warnings.length > 0 && { warnings }),
  };
}

export function fieldReply(field: Field, page: LoadedListPage): FilterSchema['fields'][number] {
  const selectedBands = field.options.filter((band) => band.selected).map((band) => band.label);
  return {
    field_id: field.id,
    label: field.label,
    control: field.control,
    options: optionValues(field),
    selected: field.control === 'range' ? selectedBands : labelsOf(page.view.conditions, field.id),
  };
}

export interface SessionResults {
  readonly number: number;
  readonly page: LoadedListPage;
  readonly items: readonly Item[];
}

export function resultWarnings(
  first: LoadedListPage,
  { number, page, items }: SessionResults,
): Note[] {
  const sort = sortOf(first.view.conditions);
  const warnings: Note[] = [];
  if (first.view.conditions.has('location')) {
    warnings.push({ code: 'keyword_is_fuzzy' });
  }
  if (sort && !fitsOrder(items, sort)) {
    warnings.push({ code: 'session_out_of_order', sort });
  }
  if (page.empty && !first.empty) {
    warnings.push({ code: 'session_results_shrank', page: number });
  }
  if (number > 1 && !sort) {
    warnings.push({ code: 'session_order_unsteady' });
  }
  if (number > 1 && first.cards.count === USUAL_PAGE_SIZE - 1) {
    warnings.push({ code: 'session_hides_listings' });
  }
  return warnings;
}
