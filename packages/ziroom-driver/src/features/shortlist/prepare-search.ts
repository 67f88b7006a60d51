// Resolves a request's city, rules and workplaces, with no page load.
import { resolveRules } from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import { resolveSearchStart } from '@ziroom/list-parser';
import { err, ok, safeTry } from 'neverthrow';
import type { ValidSearchRequest } from '../../api/shortlist.ts';
import type { Visit } from '../../inventory/visit.ts';
import { loadCommuteCheck } from '../../reading/metro/commute-check.ts';
import { readMarks } from '../../store/user/mark-lookup.ts';
import type { Failure } from '../../support/failures.ts';
import type { Task } from '../../support/tasks.ts';
import { todayInChina } from '../../support/today.ts';
import type { SearchCall } from './search-contest.ts';

export function prepareSearch(visit: Visit, request: ValidSearchRequest): Task<SearchCall> {
  const { settings, signal } = visit;
  return safeTry<SearchCall, Failure>(async function* () {
    const { city, url } = yield* resolveSearchStart(request);
    const { rules, notes } = yield* resolveRules(request.rules ?? {}, todayInChina(settings.now()));
    const commute = yield* await loadCommuteCheck(settings, city, request.commute, signal);
    if (request.rank_by === 'commute' && !commute) {
      return err(createFailure('invalid_argument', { code: 'no_commute_to_rank_by' }));
    }
    const marks = await readMarks(settings);
    return ok({
      visit,
      city,
      url,
      marks,
      commute,
      ruleNotes: notes,
      request: {
        ...request,
        rules,
        ...(commute && { commute: [...commute.planner.destinations] }),
      },
    });
  });
}
