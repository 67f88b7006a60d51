import { createFailure } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { ok, type Result } from 'neverthrow';
import { ListTab } from '../reading/list-tab.ts';
import type { Failure } from '../support/failures.ts';
import type { Job, Task } from '../support/tasks.ts';
import type { Visit } from './visit.ts';

const NOT_KNOWN: Failure = createFailure('timeout', { code: 'call_cancelled' });

/** Lends `job` a tab on a city's list, and counts its loads. */
export function withListTab<T>(
  visit: Visit,
  city: City,
  job: (tab: ListTab) => ReturnType<Job<T>>,
): Task<T> {
  const { tabs, loader } = visit.shared;
  const refuse = (): Failure => {
    visit.stop(NOT_KNOWN);
    return NOT_KNOWN;
  };
  return tabs.lend(visit.signal, async (own) => {
    let loads = 0;
    const onLoad = (): void => {
      loads += 1;
      visit.loads += 1;
      visit.reportFiltersRead();
    };
    const tab = new ListTab(loader, city, own, visit.loadsNoPage ? { refuse } : { onLoad });
    const idsBefore = JSON.stringify(tab.ids);
    const result = await job(tab);
    visit.hasAdvanced ||= loads > 0 && JSON.stringify(tab.ids) !== idsBefore;
    return result;
  });
}

/** What `job` makes of the city's ids. Undefined if it fails, as it does when it needs a page. */
export function withIdsAlone<T>(
  visit: Visit,
  city: City,
  job: (tab: ListTab) => Promise<Result<T, Failure>>,
): Promise<T | undefined> {
  const { tabs, loader } = visit.shared;
  return tabs
    .lend(visit.signal, async (own) => {
      const result = await job(new ListTab(loader, city, own, { refuse: () => NOT_KNOWN }));
      return ok(result.unwrapOr(undefined));
    })
    .unwrapOr(undefined);
}
