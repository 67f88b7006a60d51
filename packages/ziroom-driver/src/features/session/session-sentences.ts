// The warnings and errors of a step-by-step search.
import {
  type Conditions,
  createFailure,
  describeConditions,
  type Sort,
  type ZiroomError,
} from '@ziroom/core';
import { KEYWORD_WARNING } from '../../reading/searches/search-sentences.ts';

export type SessionWarning =
  | { readonly kind: 'url_parts_ignored' | 'url_parts_dropped'; readonly parts: readonly string[] }
  | { readonly kind: 'no_longer_offered'; readonly conditions: Conditions }
  | { readonly kind: 'cards_out_of_order'; readonly sort: Sort }
  | { readonly kind: 'results_shrank'; readonly page: number }
  | { readonly kind: 'fuzzy_keyword' | 'unsteady_order' | 'hidden_listings' };

export function describeWarning(warning: SessionWarning): string {
  switch (warning.kind) {
    case 'url_parts_ignored':
      return `The page shows no sign of part of the URL (${warning.parts.join(', ')}). Check current_filters.`;
    case 'url_parts_dropped':
      return `The search no longer has part of the URL that it began with (${warning.parts.join(', ')}).`;
    case 'no_longer_offered':
      return `The search was reopened, and the site no longer offers ${describeConditions(warning.conditions)}.`;
    case 'cards_out_of_order':
      return `The page says ${warning.sort}, but its cards do not bear that out.`;
    case 'results_shrank':
      return `Page ${warning.page} is empty: the results have shrunk since page 1 was loaded.`;
    case 'fuzzy_keyword':
      return KEYWORD_WARNING;
    case 'unsteady_order':
      return 'The default order repeats and skips listings across pages. Set a sort to read them all.';
    case 'hidden_listings':
      return 'The site may hide one listing after each of pages 1 to 3. search_listings recovers them.';
  }
}

export function noSuchPage(number: number, totalPages: number): ZiroomError {
  return createFailure(
    'invalid_argument',
    `There is no page ${number}: total_pages is ${totalPages}.`,
  );
}

export function cannotReopen(refused: Conditions): ZiroomError {
  const message = `The site would not show the search again: it did not accept ${describeConditions(refused)}. The search is kept: repeat the call, or start another.`;
  return createFailure('site_unavailable', message);
}

export function tooManySessions(limit: number): ZiroomError {
  const message = `${limit} searches are open, which is the limit. Close one, or raise ZIROOM_MAX_SESSIONS.`;
  return createFailure('too_many_sessions', message);
}
