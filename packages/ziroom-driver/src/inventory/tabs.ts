import type { City } from '@ziroom/list-parser';
import { ListTab } from '../reading/list-tab.ts';
import type { Job, Task } from '../support/tasks.ts';
import type { Visit } from './visit.ts';

/** Lends `job` a tab on a city's list, and counts its loads. */
export function withListTab<T>(
  visit: Visit,
  city: City,
  job: (tab: ListTab) => ReturnType<Job<T>>,
): Task<T> {
  const { tabs, loader } = visit.shared;
  return tabs.lend(visit.signal, async (own) => {
    const tab = new ListTab(loader, city, own);
    const idsBefore = JSON.stringify(tab.ids);
    const result = await job(tab);
    visit.loads += tab.pagesLoaded;
    visit.hasAdvanced ||= tab.pagesLoaded > 0 && JSON.stringify(tab.ids) !== idsBefore;
    return result;
  });
}
