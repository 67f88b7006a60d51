// Chooses the sentences of a search's summary. Each claims only what the findings bear out.
import { UNRANKED } from '@ziroom/analysis';
import { PLACE_FIELDS, toConditions } from '@ziroom/core';
import { compact, countBy, sum, uniq } from 'es-toolkit';
import { ageNotes } from '../../inventory/visit-notes.ts';
import type { Note } from '../../messages/index.ts';
import type { Matches } from '../../messages/shortlist-summary.ts';
import { type Findings, valuesBehind } from './findings.ts';
import { unprovenNotes } from './unproven-notes.ts';

/** `matched` counts only what was read, so it is the total only if every room was judged. */
function matchesOf({ coverage }: Findings): Matches {
  const { proven, complete, not_checked, matched: count } = coverage;
  if (!proven) {
    return { kind: 'so_far', count };
  }
  return complete && not_checked === 0 ? { kind: 'all', count } : { kind: 'uncounted' };
}

/** Which rooms the items are. Those that cannot be ranked are not called the best. */
function itemNotes(findings: Findings): Note[] {
  const { best, order, contest, entrants } = findings;
  const { ranking } = contest.terms;
  const matches = matchesOf(findings);
  const count = best.length;
  const ranked = best.filter((card) => ranking.score(card) !== undefined).length;
  const shown = { count, matches, order: ranked > 0 ? order : undefined };
  if (matches.kind !== 'uncounted' && matches.count === count) {
    return [{ code: 'every_match_shown', ...shown }];
  }
  if (ranked < count) {
    return [{ code: 'some_matches_shown', ...shown }];
  }
  // A daily let may be larger or nearer than the items. Its rent does not compare with theirs.
  const mayHideBetter =
    ranking.sort !== 'price_asc' &&
    entrants.some(({ judgement, score }) => judgement.kind === 'pass' && score === UNRANKED);
  return compact<Note | false>([
    { code: 'best_matches_shown', count, matches, order },
    matches.kind === 'uncounted' && { code: 'rest_is_no_better', count },
    mayHideBetter && { code: 'unranked_come_last' },
  ]);
}

/** One note for each thing that left rooms out, the one that left out the most first. */
function leftOutNotes(findings: Findings): (Note & { code: 'rooms_left_out' })[] {
  const removers = findings.entrants.flatMap(({ judgement }) =>
    judgement.kind === 'fail' ? [judgement.rule] : [],
  );
  const counts = countBy(removers, (by) => by);
  return uniq(removers)
    .sort((a, b) => counts[b] - counts[a])
    .map((by) => ({
      code: 'rooms_left_out',
      by,
      count: counts[by],
      values: valuesBehind(by, findings),
    }));
}

/** Why the site's own search had no room at all. */
function emptySiteNotes({ found, searches, coverage, emptiedBy }: Findings): readonly Note[] {
  if (found.isByCommute && searches.length === 0) {
    return found.notes;
  }
  return emptiedBy && coverage.cards_read === 0
    ? [{ code: 'site_filter_left_none', field: emptiedBy.field_id, values: emptiedBy.values }]
    : [];
}

function unknownNotes({ coverage }: Findings): Note[] {
  const count = sum(Object.values(coverage.unknown));
  return count > 0 ? [{ code: 'rooms_lack_facts', count }] : [];
}

function placeNotes({ found, request, searches, coverage }: Findings): Note[] {
  if (found.isByCommute) {
    return searches.length > 0 ? [{ code: 'searched_stations_in_reach' }] : [];
  }
  const asked = toConditions(request.filters ?? {});
  const hadChoice = PLACE_FIELDS.filter((id) => asked.has(id)).length > 1;
  return found.placeField && hadChoice && coverage.cards_read > 0
    ? [{ code: 'one_place_served', field: found.placeField }]
    : [];
}

function provenEmptyNotes(findings: Findings): Note[] {
  const unknown = unknownNotes(findings);
  return compact<Note | false>([
    { code: unknown.length > 0 ? 'no_room_known_to_match' : 'no_room_matches' },
    ...placeNotes(findings),
    ...emptySiteNotes(findings),
    ...leftOutNotes(findings),
    ...unknown,
    { code: 'nothing_was_relaxed' },
  ]);
}

function answerNotes(findings: Findings, hasCursor: boolean): Note[] {
  const { unset, coverage, best } = findings;
  const leftOut = [
    ...leftOutNotes(findings).filter(({ by }) => by === 'rejected' || by === 'short_lease'),
    ...unknownNotes(findings),
  ];
  if (unset.length > 0) {
    return [{ code: 'search_not_as_asked', fields: unset }, ...leftOut];
  }
  if (coverage.proven && best.length === 0) {
    return provenEmptyNotes(findings);
  }
  const { cards_read: read } = coverage;
  return compact<Note | false>([
    ...(coverage.proven ? [] : unprovenNotes(findings, hasCursor)),
    ...(best.length > 0 ? itemNotes(findings) : emptySiteNotes(findings)),
    best.length === 0 && read > 0 && { code: 'no_match_so_far', read },
    ...placeNotes(findings),
    ...leftOut,
  ]);
}

function relaxationNotes({ relaxed }: Findings): Note[] {
  if (relaxed?.relaxations.length) {
    return [{ code: 'relaxations_offered', count: relaxed.relaxations.length }];
  }
  return relaxed?.triedAll ? [{ code: 'no_relaxation_helps' }] : [];
}

export function summaryNotes(findings: Findings, hasCursor: boolean, picks: number): Note[] {
  const lead: Note[] =
    picks > 0 && findings.coverage.proven ? [{ code: 'picks_come_first', count: picks }] : [];
  return [
    ...lead,
    ...answerNotes(findings, hasCursor),
    ...relaxationNotes(findings),
    ...ageNotes(findings.visit),
  ];
}
