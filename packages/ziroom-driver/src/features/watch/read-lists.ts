// Reads the lists of a watch: all their rooms, and all again if an absence needs proof.

import { type Need, needOfAll } from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { findCheapestPart } from '../../inventory/cheapest-part.ts';
import {
  type RoomsRead,
  type RoomsRequest,
  readRooms,
  recallRooms,
} from '../../inventory/rooms.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Failure } from '../../support/failures.ts';
import type { EarlierState, ReadingContext, WatchReading } from './watch-reading.ts';

export const EVERY_ROOM: Need = needOfAll({ trustsCount: false });

/** A look for a hidden listing, or a detail page, fails only itself, unless it ends the call. */
export function failureIn({ failures }: RoomsRead, signal: AbortSignal): Failure | undefined {
  const ending = failures.find(({ failure }) => endsTheCall(failure, signal));
  return (ending ?? failures.find(({ of }) => of === 'page'))?.failure;
}

interface FirstPass extends Pick<WatchReading, 'outgrown'> {
  /** As they were read, which may be up to a lower rent than was asked. */
  readonly rooms: RoomsRequest;
  readonly first: RoomsRead;
}

async function readCheapestPart(
  whole: RoomsRequest,
  { visit }: ReadingContext,
): Promise<Result<FirstPass, Failure>> {
  const most = visit.settings.mostWatchedListings;
  const { part, upTo, read } = await findCheapestPart(visit, whole, most);
  const failure = failureIn(read, visit.signal);
  if (failure) {
    return err(failure);
  }
  const outgrown =
    upTo === undefined ? undefined : ({ code: 'outgrown', listings: most, up_to: upTo } as const);
  return ok({ rooms: part, first: await readRooms(visit, part), outgrown });
}

/** A new watch that is past the limit is refused. One that has grown past it goes on in part. */
async function readFirstPass(
  rooms: RoomsRequest,
  earlier: EarlierState | undefined,
  context: ReadingContext,
): Promise<Result<FirstPass, Failure>> {
  const first = await readRooms(context.visit, rooms);
  if (!first.excess) {
    return ok({ rooms, first });
  }
  if (earlier) {
    return readCheapestPart(rooms, context);
  }
  const limit = { least: first.excess.least, most: context.visit.settings.mostWatchedListings };
  return err(createFailure('invalid_argument', { code: 'too_many_to_watch', ...limit }));
}

/** It is an error if nothing that can be trusted was read. */
function checkFirstPass(pass: FirstPass, signal: AbortSignal): Result<FirstPass, Failure> {
  const failure = failureIn(pass.first, signal);
  if (pass.first.coverage.wasUnsorted) {
    return err(createFailure('site_unavailable', { code: 'watched_rooms_unsorted' }));
  }
  return failure && pass.first.cards.length === 0 ? err(failure) : ok(pass);
}

/**
 * A room that is let between two loads makes another slip from one page to the one before, unseen
 * and with no count to show it. And one stray page can seem to empty a list. So one pass proves only
 * the absence of a single room, among others, from lists of one page.
 */
function needsSecondPass({ rooms, first }: FirstPass, earlier: EarlierState | undefined): boolean {
  const shown = new Set(first.cards.map((card) => card.url));
  const missing = earlier?.snapshot.filter(
    ({ url, standing, rent = 0 }) =>
      ['in', 'unsure'].includes(standing) &&
      !shown.has(url) &&
      (standing === 'in' || rent <= rooms.query.rents.max),
  );
  const mostProven = first.coverage.isOneLoadEach && shown.size > 0 ? 1 : 0;
  return (missing?.length ?? 0) > mostProven;
}

/** A second pass of an earlier watch serves if these rooms had been read whole before it began. */
function beginSecondPass(rooms: RoomsRequest, { visit, secondPasses }: ReadingContext): number {
  const shared = secondPasses.find(
    (provenBefore) => recallRooms(visit, { ...rooms, provenBefore }).coverage.isWhole,
  );
  if (shared !== undefined) {
    return shared;
  }
  const now = visit.settings.now();
  secondPasses.push(now);
  return now;
}

type AbsenceProof = Pick<WatchReading, 'provesAbsence' | 'isComplete' | 'failure'>;

async function proveAbsences(
  pass: FirstPass,
  earlier: EarlierState | undefined,
  context: ReadingContext,
): Promise<AbsenceProof> {
  const { visit, passes } = context;
  const { isWhole, isOneLoadEach } = pass.first.coverage;
  if (!isWhole) {
    return {
      provesAbsence: false,
      isComplete: false,
      failure: failureIn(pass.first, visit.signal),
    };
  }
  if (!needsSecondPass(pass, earlier) && passes.secondBeganAt === undefined) {
    return { provesAbsence: isOneLoadEach, isComplete: true };
  }
  passes.secondBeganAt ??= beginSecondPass(pass.rooms, context);
  const second = await readRooms(visit, {
    ...pass.rooms,
    mostCards: Infinity,
    provenSince: passes.secondBeganAt,
  });
  const { isWhole: isComplete } = second.coverage;
  return {
    provesAbsence: isComplete,
    isComplete,
    failure: isComplete ? undefined : failureIn(second, visit.signal),
  };
}

export async function readLists(
  rooms: RoomsRequest,
  earlier: EarlierState | undefined,
  context: ReadingContext,
): Promise<Result<FirstPass & AbsenceProof, Failure>> {
  return await (await readFirstPass(rooms, earlier, context))
    .andThen((pass) => checkFirstPass(pass, context.visit.signal))
    .asyncMap(async (pass) => ({ ...pass, ...(await proveAbsences(pass, earlier, context)) }));
}
