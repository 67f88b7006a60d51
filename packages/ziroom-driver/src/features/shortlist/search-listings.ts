import { resolveRules } from '@ziroom/analysis';
import { bilingual, createFailure } from '@ziroom/core';
import { resolveSearchStart } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import { type SearchRequest, type Shortlist, searchRequestSchema } from '../../api/shortlist.ts';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readMarks } from '../../store/mark-lookup.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { type Failure, isBlock } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';
import { type Findings, findingsOf, type SearchRun } from './findings.ts';
import { runSearch, type SearchCall } from './run-search.ts';
import { startOrResume } from './search-progress.ts';
import { shortlistFrom, shortlistOfNothingYet, withCursor } from './shortlist-reply.ts';

function recoveryFailuresIn({ selection }: SearchRun): Failure[] {
  return selection.readings.flatMap((reading) => reading.recoveryFailure ?? []);
}

/** An empty list that a block is to blame for must not look like an answer. */
function blockBehindEmptyList(findings: Findings): Failure | undefined {
  const { coverage, allFailures } = findings;
  const detailsWereSkipped = coverage.not_checked > 0;
  const failures = detailsWereSkipped
    ? [...allFailures, ...recoveryFailuresIn(findings)]
    : allFailures;
  return coverage.matched === 0 ? failures.find(isBlock) : undefined;
}

/** Whether only our own time limit stopped the work, and a further call would get further. */
function canGoOn({ signal, progress }: SearchCall, failures: readonly Failure[]): boolean {
  const ranOutOfTime = signal.aborted && failures.some(({ code }) => code === 'timeout');
  return ranOutOfTime && progress.hasAdvanced && !failures.some(isBlock);
}

async function replyTo(
  call: SearchCall,
  run: Result<SearchRun, Failure>,
): Promise<Result<Shortlist, Failure>> {
  const saveCursor = (): Promise<string> => call.progress.save(call.runtime.settings);
  if (run.isErr()) {
    const nothingYet = shortlistOfNothingYet(run.error);
    return canGoOn(call, [run.error])
      ? ok(withCursor(nothingYet, await saveCursor()))
      : err(run.error);
  }
  const findings = findingsOf(run.value);
  const block = blockBehindEmptyList(findings);
  if (block) {
    return err(block);
  }
  const shortlist = shortlistFrom(findings);
  const failures = [...findings.allFailures, ...recoveryFailuresIn(findings)];
  return ok(canGoOn(call, failures) ? withCursor(shortlist, await saveCursor()) : shortlist);
}

const NOTHING_TO_RANK_BY: Failure = createFailure(
  'invalid_argument',
  bilingual(
    'rank_by "commute" needs commute, such as [{"to": "西二旗", "max_minutes": 45}].',
    '按通勤排序需要先指定上班地点，例如 --commute 西二旗:45。',
  ),
);

async function search(
  call: Omit<SearchCall, 'request' | 'marks' | 'commute'>,
): Promise<Result<Shortlist, Failure>> {
  const { runtime, progress, signal } = call;
  const start = resolveSearchStart(progress.request);
  if (start.isErr()) {
    return err(start.error);
  }
  const resolved = resolveRules(progress.request.rules ?? {}, todayInChina());
  if (resolved.isErr()) {
    return err(resolved.error);
  }
  const { rules, notes } = resolved.value;
  const { city, url } = start.value;
  const commute = await loadCommuteCheck(runtime.settings, city, progress.request.commute, signal);
  if (commute.isErr()) {
    return err(commute.error);
  }
  if (progress.request.rank_by === 'commute' && !commute.value) {
    return err(NOTHING_TO_RANK_BY);
  }
  const ready = {
    ...call,
    commute: commute.value,
    request: { ...progress.request, rules },
    marks: await readMarks(runtime.settings),
  };
  const run = await runtime.withListTab(city, signal, (tab) => runSearch(ready, tab, url));
  const wanted = checkNotCancelled(signal);
  if (wanted.isErr()) {
    return err(wanted.error);
  }
  const reply = await replyTo(ready, run);
  return reply.map((shortlist) => ({ ...shortlist, warnings: [...notes, ...shortlist.warnings] }));
}

export function searchListings(
  runtime: Runtime,
  input: SearchRequest,
  { signal: cancel, onProgress, unhurried }: UnhurriedOptions = {},
): Reply<Shortlist> {
  const call = { schema: searchRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, async (request, signal) => {
    const progress = await startOrResume(runtime.settings, request);
    if (progress.isErr()) {
      return err(progress.error);
    }
    return search({ runtime, progress: progress.value, signal, onProgress });
  });
}
