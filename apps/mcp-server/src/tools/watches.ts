import type { CheckReport, Watch, WatchList } from '@ziroom/driver';
import {
  checkReportSchema,
  checkRequestSchema,
  countThatFits,
  fitsInReply,
  nameSchema,
  watchListSchema,
  watchRequestSchema,
  watchSchema,
} from '@ziroom/driver/schemas';
import { omit } from 'es-toolkit';
import { z } from 'zod';
import type { Say } from '../messages/index.ts';
import { type AlertState, alertStateSchema, readAlertState, scheduleOf } from './alert-state.ts';
import { CHANGES, DISCARDS, defineTool, type Tool, type ToolContext } from './tool.ts';

const { filters, rules, commute, url, city, kinds, max_age_minutes } = watchRequestSchema.shape;
const AS_IN_SEARCH = { description: 'As in search_listings', isRepeat: true };

export interface WatchListWithAlerts extends WatchList {
  readonly alerts: Partial<AlertState>;
  readonly warnings?: string[];
}

/** Alerts that cannot be read must not keep the watches from the user. */
async function alertsOrWarning(
  context: ToolContext,
): Promise<Partial<AlertState> & Pick<AlertState, 'warnings'>> {
  const state = await readAlertState(context);
  return state.isOk() ? state.value : { warnings: [state.error.message] };
}

/** A list that is too long for a reply gives its watches in brief, and the last of them by name. */
function fitWatchList(whole: WatchListWithAlerts, say: Say): WatchListWithAlerts {
  if (fitsInReply(whole)) {
    return whole;
  }
  const brief = whole.watches.map((watch) => ({
    ...omit(watch, ['filters', 'rules', 'commute', 'warnings']),
    search_urls: [],
  }));
  const listOf = (count: number): WatchListWithAlerts => ({
    ...whole,
    watches: brief.slice(0, count),
    warnings: [
      say({ code: 'watches_in_brief', unlisted: brief.slice(count).map(({ name }) => name) }),
    ],
  });
  return listOf(countThatFits(brief.length, listOf));
}

export const createWatch: Tool<Watch> = defineTool({
  name: 'create_watch',
  description:
    'Remember a search or one listing (its url alone), for check_watches. If pending is true, call check_watches to finish. Tell the user its summary. set_alerts makes it run by itself.',
  annotations: CHANGES,
  input: watchRequestSchema
    .omit({ rank_by: true, limit: true, max_pages: true, picks: true })
    .extend({
      city: city.meta(AS_IN_SEARCH),
      kinds: kinds.meta(AS_IN_SEARCH),
      max_age_minutes: max_age_minutes.meta(AS_IN_SEARCH),
      url: url.describe('A listing or a search URL, instead of city'),
      filters: filters.meta(AS_IN_SEARCH),
      rules: rules.meta(AS_IN_SEARCH),
      commute: commute.meta(AS_IN_SEARCH),
    }),
  output: watchSchema,
  ignores: ['rank_by', 'limit', 'max_pages', 'picks'],
  run: (request, context) =>
    context.ziroom
      .createWatch(request, { ...context, timetable: scheduleOf(context).record()?.timetable })
      .map(async (watch) => ({
        ...watch,
        warnings: [...(watch.warnings ?? []), ...(await alertsOrWarning(context)).warnings],
      })),
});

export const checkWatches: Tool<CheckReport> = defineTool({
  name: 'check_watches',
  description:
    'Report what changed since the last check: new, gone, returned, rent_changed, status_changed. Pass each change on: it is repeated only after a crash or cancellation. A failed check says nothing about the listings, and one with problems may miss changes: tell the user. Call again with cursor if there is one; and if not_reached is not empty, unless access was blocked.',
  annotations: CHANGES,
  input: checkRequestSchema,
  output: checkReportSchema,
  run: (request, { ziroom, signal, onProgress, unhurried, afterDelivery }) =>
    ziroom
      .checkWatches(request, { signal, onProgress, unhurried, acknowledgeLater: true })
      .andTee((report) => afterDelivery(() => ziroom.acknowledgeChanges(report))),
});

export const listWatches: Tool<WatchListWithAlerts> = defineTool({
  name: 'list_watches',
  description: 'List the watches, their problems and last checks, and the alerts.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  input: checkRequestSchema.pick({ name: true }),
  output: watchListSchema.extend({
    alerts: alertStateSchema.partial(),
    warnings: z.array(z.string()).optional(),
  }),
  run: ({ name }, context) =>
    context.ziroom.listWatches({ name, signal: context.signal }).map(async (list) => {
      const whole = { ...list, alerts: await alertsOrWarning(context) };
      return context.unhurried || name ? whole : fitWatchList(whole, context.say);
    }),
});

export const deleteWatch: Tool<{ deleted: boolean }> = defineTool({
  name: 'delete_watch',
  description: 'Delete a watch and its history, for good.',
  annotations: DISCARDS,
  input: z.strictObject({ name: nameSchema.describe('The watch') }),
  output: z.object({ deleted: z.boolean() }),
  run: ({ name }, { ziroom, signal }) => ziroom.deleteWatch(name, { signal }),
});
