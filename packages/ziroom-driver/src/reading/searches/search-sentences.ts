// The sentences for what went differently in setting up a search. Search and watches share them.
import { describeEmptyReach } from '@ziroom/analysis';
import { describeConditions } from '@ziroom/core';
import type { UnsetValue } from './apply-conditions.ts';
import type { PlaceNote } from './run-searches.ts';
import type { SortProblem } from './site-search.ts';
import type { Spelling } from './spellings.ts';

export function describeUnsetValue(unset: UnsetValue): string {
  const { fieldId, value } = unset;
  switch (unset.kind) {
    case 'no_such_field':
      return `This page has no field ${fieldId}; options lists those it has. Some appear only with a certain rental_type.`;
    case 'no_such_option':
      return unset.isAmbiguous
        ? `${JSON.stringify(value)} could mean several options of ${fieldId}. Name one of: ${unset.options.join(', ')}.`
        : `${fieldId} does not offer ${JSON.stringify(value)} here. Pick from options.`;
    case 'url_part_ignored':
      return 'The page shows no sign of this part of the URL. State the condition in filters instead.';
    case 'not_retained':
      return `Setting ${fieldId} failed at ${describeConditions(unset.failedAt)}: the site did not keep it.`;
  }
}

export function describeSortProblem(problem: SortProblem): string {
  return problem.kind === 'load_failed' ? problem.failure.message : describeUnsetValue(problem);
}

function describeSpelling({ fieldId, typed, heldBy, values }: Spelling): string {
  const field = heldBy === fieldId ? '' : `${heldBy} `;
  return `${fieldId} ${JSON.stringify(typed)} was read as ${field}${values.join(' and ')}.`;
}

const MOST_NAMES = 8;

function someOf(names: readonly string[]): string {
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return names.slice(0, MOST_NAMES).join(', ') + more;
}

export function describePlaceNote(note: PlaceNote): string {
  const { placeField } = note;
  switch (note.kind) {
    case 'none_in_reach':
      return describeEmptyReach(note.reach);
    case 'not_offered':
      return `These stations are in reach, but the site's menu does not list them: ${someOf(note.names)}.`;
    case 'not_in_network':
      return `The metro data lacks these stations, so their listings are not watched: ${note.names.join(', ')}.`;
    case 'no_results':
      return `${placeField} was tried too, but it gave no results.`;
    case 'failed':
      return `${placeField} was tried too, but it failed with ${note.failure.code}.`;
    case 'not_set':
      return `${placeField} was tried too, but it could not be set (${note.unset && describeUnsetValue(note.unset)}).`;
    case 'not_used':
      return `${placeField} was not used: location, area and metro exclude one another, and ${note.servedBy} had results. Search for it in a call of its own.`;
    case 'searched_as_keyword':
      return `${JSON.stringify(note.name)} was not found under ${placeField}, so it was searched as a keyword. Name it as parent/child for the exact filter.`;
    case 'read_as':
      return describeSpelling(note);
    case 'perhaps_partial':
      return `${JSON.stringify(note.name)} was not looked for in every district. If it reaches into another, add that part as district/name.`;
  }
}

export const KEYWORD_WARNING =
  'The site matches keywords fuzzily, so nearness to the keyword is not verified.';
