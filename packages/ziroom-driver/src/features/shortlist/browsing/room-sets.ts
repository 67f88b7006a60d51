// How a reading stands, as the set that its caller is given.
import { acceptedDrawbacks, UNRANKED } from '@ziroom/analysis';
import { sentences } from '@ziroom/core';
import { compact, sum } from 'es-toolkit';
import type { RoomSet } from '../../../api/browse.ts';
import type { Note, Say } from '../../../messages/index.ts';
import { todayInChina } from '../../../support/today.ts';
import type { Findings } from '../findings.ts';
import type { SearchCall } from '../search-contest.ts';
import { warningsOf } from '../shortlist-warnings.ts';
import { reasonsOf } from '../unproven-notes.ts';
import { countLists, loadsLeftIn, MOST_ROOMS, secondsFor } from './browse-plan.ts';
import { browsedRoomsOf } from './browsed-rooms.ts';

/** A guess, until the site has shown how long the lists are. */
const USUAL_LOADS_A_LIST = 2;

/** Before the site has shown a card. */
export function setOfNothingYet({ visit, city, request, commute }: SearchCall): RoomSet {
  return {
    city: city.name,
    state: 'reading',
    complete: false,
    rooms: [],
    workplaces: commute?.workplaces ?? [],
    rent: request.filters?.rent ?? {},
    accepted_drawbacks: [],
    today: todayInChina(visit.settings.now()),
    undecided: 0,
    loads_done: visit.loads,
    loads_left: 1,
    seconds_left: secondsFor(1, visit.settings),
    warnings: [],
    fetched_at: visit.fetchedAt,
  };
}

function setOf(findings: Findings, notes: readonly Note[], say: Say, upTo?: number): RoomSet {
  const { request, found, query, coverage, read, visit } = findings;
  visit.uses(read.coverage.oldest);
  // What a search says of its few items by their ids would here be said of hundreds.
  const general = warningsOf({ ...findings, best: [] });
  return {
    ...setOfNothingYet(findings),
    rooms: browsedRoomsOf(findings, upTo),
    rent: found.rent,
    accepted_drawbacks: acceptedDrawbacks({ ...request, scopes: query.scopes }),
    undecided: coverage.not_checked,
    warnings: [...new Set([...notes, ...general].map(say))],
  };
}

export function setSoFar(findings: Findings, say: Say): RoomSet {
  const loads = loadsLeftIn(findings);
  return {
    ...setOf(findings, [], say),
    loads_left: loads,
    seconds_left: secondsFor(loads, findings.visit.settings),
  };
}

/** The first rooms, if any, while the search's lists are being opened. Most take a load to open. */
export function setWhileOpening(first: RoomSet, call: SearchCall): RoomSet {
  const { loads, settings } = call.visit;
  const lists = countLists(call);
  const toOpen = Math.max(0, lists - (loads - first.loads_done));
  const left = toOpen + lists * USUAL_LOADS_A_LIST;
  return {
    ...first,
    loads_done: loads,
    loads_left: left,
    seconds_left: secondsFor(left, settings),
  };
}

/** The highest rent up to which every room has been read and decided, if that is any. */
function rentReadUpTo({ read, entrants }: Findings): number | undefined {
  const undecided = entrants.find(({ judgement }) => judgement.kind === 'needs_detail');
  const firstLeftOut = entrants.filter(({ judgement }) => judgement.kind === 'pass')[MOST_ROOMS];
  const from = Math.min(
    read.coverage.bestUnread,
    undecided?.score ?? Infinity,
    firstLeftOut?.score ?? Infinity,
  );
  return from > 1 && from < UNRANKED ? Math.ceil(from) - 1 : undefined;
}

function shortfallNotes(findings: Findings, isTooWide: boolean, upTo: number | undefined): Note[] {
  const reasons = reasonsOf(findings);
  const count = sum(Object.values(findings.coverage.unknown));
  const tooWide: Note =
    upTo === undefined ? { code: 'too_wide_to_read' } : { code: 'only_cheapest_part_read', upTo };
  const doubt: Note[] = [{ code: 'rooms_may_be_missing' }, { code: 'unproven_because', reasons }];
  return compact<Note | false>([
    isTooWide && tooWide,
    reasons.length > 0 && sentences(doubt),
    ...findings.unapplied,
    count > 0 && { code: 'browsed_rooms_lack_facts', count },
  ]);
}

/** For a reading that came to its end, or to the limits of one request. */
export function finishedSet(findings: Findings, say: Say): RoomSet {
  const { coverage, excess, relaxed } = findings;
  const isFull = coverage.matched >= (coverage.complete ? MOST_ROOMS + 1 : MOST_ROOMS);
  const isTooWide = excess !== undefined || isFull;
  const upTo = isTooWide ? rentReadUpTo(findings) : undefined;
  return {
    ...setOf(findings, shortfallNotes(findings, isTooWide, upTo), say, upTo),
    state: 'done',
    complete: !isTooWide && coverage.complete && coverage.proven,
    ...(upTo !== undefined && { up_to_rent: upTo }),
    ...(relaxed && { relaxations: relaxed.relaxations }),
    loads_left: 0,
    seconds_left: 0,
  };
}
