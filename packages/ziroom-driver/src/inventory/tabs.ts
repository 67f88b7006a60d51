import { createFailure } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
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
    const tab = new ListTab(loader, city, own, visit.loadsNoPage ? refuse : undefined);
    const idsBefore = JSON.stringify(tab.ids);
    const result = await job(tab);
    visit.loads += tab.pagesLoaded;
    visit.hasAdvanced ||= tab.pagesLoaded > 0 && JSON.stringify(tab.ids) !== idsBefore;
    return result;
  });
}
