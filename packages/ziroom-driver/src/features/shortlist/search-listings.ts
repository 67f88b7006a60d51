import { sentences } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import {
  type SearchRequest,
  type Shortlist,
  searchRequestSchema,
  type ValidSearchRequest,
} from '../../api/shortlist.ts';
import { type CursorRules, saveCursor, startOrResume } from '../../inventory/bookmarks.ts';
import type { Visit } from '../../inventory/visit.ts';
import type { Note, Say } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { type Failure, isBlock } from '../../support/failures.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { type Findings, findingsOf } from './findings.ts';
import { fittedShortlistFrom } from './fit-shortlist.ts';
import { prepareSearch } from './prepare-search.ts';
import { readContenders } from './read-contenders.ts';
import { withRelaxations } from './relax.ts';
import { shortlistFrom, shortlistOfNothingYet } from './shortlist-reply.ts';

const CURSOR_RULES: CursorRules<ValidSearchRequest> = {
  tool: 'search',
  defaults: searchRequestSchema.parse({}),
  fixed: ['city', 'url', 'filters', 'rules', 'commute'],
};

interface ReplyTerms {
  readonly say: Say;
  /** Whether the reply must be short enough for an MCP client. */
  readonly isFitted: boolean;
}

function cursorFor(visit: Visit, request: ValidSearchRequest): Promise<string> {
  return saveCursor(visit, CURSOR_RULES.tool, request);
}

/** With no card at all, only a call that ran out of time on its way is no error. */
async function replyWithNothing(
  visit: Visit,
  request: ValidSearchRequest,
  failure: Failure,
  say: Say,
): Promise<Result<Shortlist, Failure>> {
  const canGoOn = visit.signal.aborted && failure.code === 'timeout' && visit.hasAdvanced;
  return canGoOn
    ? ok(shortlistOfNothingYet(visit, failure, await cursorFor(visit, request), say))
    : err(failure);
}

function withWayOn(block: Failure, loads: number, cursor: string | undefined): Failure {
  if (!cursor) {
    return block;
  }
  const notes: Note[] = [
    block.note,
    { code: 'search_loads_left', loads },
    { code: 'search_kept_after_block', cursor },
  ];
  return { ...block, note: sentences(notes) };
}

/** `request` is as it was given, which is how a cursor keeps it. */
async function replyTo(
  findings: Findings,
  request: ValidSearchRequest,
  { say, isFitted }: ReplyTerms,
): Promise<Result<Shortlist, Failure>> {
  const { visit, failures, coverage, excess } = findings;
  const block = failures.find(isBlock);
  const [failure] = failures;
  if (failure && coverage.cards_read === 0) {
    return replyWithNothing(visit, request, block ?? failure, say);
  }
  // A cursor that brought nothing new would be followed for ever.
  const isStuck = request.cursor !== undefined && !visit.hasAdvanced;
  if (block && isStuck) {
    return err(block);
  }
  const cursor = failure && !excess && !isStuck ? await cursorFor(visit, request) : undefined;
  // An empty list that a block is to blame for must not look like an answer.
  if (block && coverage.matched === 0) {
    return err(withWayOn(block, coverage.loads_left, cursor));
  }
  const replyFrom = isFitted ? fittedShortlistFrom : shortlistFrom;
  return ok(replyFrom(findings, cursor, say));
}

async function search(
  visit: Visit,
  request: ValidSearchRequest,
  terms: ReplyTerms,
): Promise<Result<Shortlist, Failure>> {
  const call = await prepareSearch(visit, request);
  if (call.isErr()) {
    return err(call.error);
  }
  visit.onProgress?.({ code: 'searching_city', city: call.value.city.name });
  const run = await readContenders(call.value);
  const findings = await run.map(findingsOf).asyncMap(withRelaxations);
  const wanted = checkNotCancelled(visit.signal);
  if (wanted.isErr()) {
    return err(wanted.error);
  }
  return findings.isOk()
    ? replyTo(findings.value, request, terms)
    : replyWithNothing(visit, request, findings.error, terms.say);
}

export function searchListings(
  runtime: Runtime,
  input: SearchRequest,
  { signal: cancel, onProgress, unhurried }: UnhurriedOptions = {},
): Reply<Shortlist> {
  const { inventory, say } = runtime;
  const call = { schema: searchRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, async (given, signal) => {
    const started = await startOrResume(inventory, given, CURSOR_RULES);
    if (started.isErr()) {
      return err(started.error);
    }
    const { request, ...terms } = started.value;
    const isFitted = runtime.settings.fitsReplies && request.limit === undefined;
    return inventory.visit(
      { ...terms, signal, onProgress: reportProgressTo(onProgress, say) },
      (visit) => search(visit, request, { say, isFitted }),
    );
  });
}
