import { resolveRules } from '@ziroom/analysis';
import { bilingual, createFailure, joinSentences } from '@ziroom/core';
import { resolveSearchStart } from '@ziroom/list-parser';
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
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readMarks } from '../../store/user/mark-lookup.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { type Failure, isBlock } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';
import { type Findings, findingsOf } from './findings.ts';
import { readContenders, type SearchCall } from './read-contenders.ts';
import { shortlistFrom, shortlistOfNothingYet } from './shortlist-reply.ts';
import { describeCursorAfterBlock } from './shortlist-sentences.ts';

const CURSOR_RULES: CursorRules<ValidSearchRequest> = {
  tool: 'search',
  defaults: searchRequestSchema.parse({}),
  fixed: ['city', 'url', 'filters', 'rules', 'commute'],
};

const NOTHING_TO_RANK_BY: Failure = createFailure(
  'invalid_argument',
  bilingual(
    'rank_by "commute" needs commute, such as [{"to": "西二旗", "max_minutes": 45}].',
    '按通勤排序需要先指定上班地点，例如 --commute 西二旗:45。',
  ),
);

function cursorFor(visit: Visit, request: ValidSearchRequest): Promise<string> {
  return saveCursor(visit, CURSOR_RULES.tool, request);
}

/** With no card at all, only a call that ran out of time on its way is no error. */
async function replyWithNothing(
  visit: Visit,
  request: ValidSearchRequest,
  failure: Failure,
): Promise<Result<Shortlist, Failure>> {
  const canGoOn = visit.signal.aborted && failure.code === 'timeout' && visit.hasAdvanced;
  return canGoOn
    ? ok(shortlistOfNothingYet(visit, failure, await cursorFor(visit, request)))
    : err(failure);
}

/** `request` is as it was given, which is how a cursor keeps it. */
async function replyTo(
  findings: Findings,
  request: ValidSearchRequest,
): Promise<Result<Shortlist, Failure>> {
  const { visit, failures, coverage, excess } = findings;
  const block = failures.find(isBlock);
  const [failure] = failures;
  if (failure && coverage.cards_read === 0) {
    return replyWithNothing(visit, request, block ?? failure);
  }
  // A cursor that brought nothing new would be followed for ever.
  const isStuck = request.cursor !== undefined && !visit.hasAdvanced;
  if (block && isStuck) {
    return err(block);
  }
  const cursor = failure && !excess && !isStuck ? await cursorFor(visit, request) : undefined;
  // An empty list that a block is to blame for must not look like an answer.
  if (block && coverage.matched === 0) {
    const goOn = cursor && describeCursorAfterBlock(coverage.loads_left, cursor);
    return err({ ...block, message: joinSentences([block.message, goOn]) });
  }
  return ok(shortlistFrom(findings, cursor));
}

async function prepare(
  visit: Visit,
  request: ValidSearchRequest,
): Promise<Result<{ call: SearchCall; notes: readonly string[] }, Failure>> {
  const { settings, signal } = visit;
  const start = resolveSearchStart(request);
  if (start.isErr()) {
    return err(start.error);
  }
  const resolved = resolveRules(request.rules ?? {}, todayInChina(settings.now()));
  if (resolved.isErr()) {
    return err(resolved.error);
  }
  const { city, url } = start.value;
  const commute = await loadCommuteCheck(settings, city, request.commute, signal);
  if (commute.isErr()) {
    return err(commute.error);
  }
  if (request.rank_by === 'commute' && !commute.value) {
    return err(NOTHING_TO_RANK_BY);
  }
  const { rules, notes } = resolved.value;
  const marks = await readMarks(settings);
  const call = { visit, city, url, marks, commute: commute.value, request: { ...request, rules } };
  return ok({ call, notes });
}

async function search(
  visit: Visit,
  request: ValidSearchRequest,
): Promise<Result<Shortlist, Failure>> {
  const prepared = await prepare(visit, request);
  if (prepared.isErr()) {
    return err(prepared.error);
  }
  const { call, notes } = prepared.value;
  const run = await readContenders(call);
  const wanted = checkNotCancelled(visit.signal);
  if (wanted.isErr()) {
    return err(wanted.error);
  }
  const reply = run.isOk()
    ? await replyTo(findingsOf(run.value), request)
    : await replyWithNothing(visit, request, run.error);
  return reply.map((shortlist) => ({ ...shortlist, warnings: [...notes, ...shortlist.warnings] }));
}

export function searchListings(
  runtime: Runtime,
  input: SearchRequest,
  { signal: cancel, onProgress, unhurried }: UnhurriedOptions = {},
): Reply<Shortlist> {
  const { inventory } = runtime;
  const call = { schema: searchRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, async (given, signal) => {
    const started = await startOrResume(inventory, given, CURSOR_RULES);
    if (started.isErr()) {
      return err(started.error);
    }
    const { request, ...terms } = started.value;
    return inventory.visit({ ...terms, signal, onProgress }, (visit) => search(visit, request));
  });
}
