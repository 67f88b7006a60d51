// Each method of the web app, as a call to the library or to a tool.
import { itemSchema, readArguments, toError } from '@ziroom/core';
import type { LongCallOptions, Reply } from '@ziroom/driver';
import { CITIES, CITY_NAMES } from '@ziroom/list-parser';
import { ok, okAsync, safeTry } from 'neverthrow';
import { z } from 'zod';
import type { MethodName, RequestOf, ValueOf } from '../../../web/src/api/web-api.ts';
import manifest from '../../package.json' with { type: 'json' };
import { type AlertState, readAlertState, scheduleOf } from '../tools/alert-state.ts';
import { setAlerts } from '../tools/alerts.ts';
import type { ToolContext } from '../tools/tool.ts';
import { say } from './say.ts';
import type { AppServices } from './services.ts';

export interface CallContext extends ToolContext, AppServices {
  readonly signal: AbortSignal;
  readonly onProgress: NonNullable<LongCallOptions['onProgress']>;
  readonly onRooms: (rooms: ValueOf<'browseRooms'>) => void;
}

/** A request is only known to be an object. The library, or the tool, checks the rest. */
export type Method<Name extends MethodName> = (
  request: RequestOf<Name>,
  context: CallContext,
) => Reply<ValueOf<Name>>;

const CITY_BY_ALIAS = Object.fromEntries(
  CITIES.flatMap(({ name, aliases }) => aliases.map((alias) => [alias, name])),
);

const cardsSchema = z.object({ cards: z.array(itemSchema).optional() });

/** A person is watching, with a stop button, so no call is cut short. */
function unhurried({ signal, onProgress }: CallContext) {
  return { signal, onProgress, unhurried: true };
}

/** The page itself shows that there is no channel or no schedule, with a button for each. */
function withoutHints(state: AlertState): AlertState {
  const hints = [say({ code: 'nothing_delivers' }), say({ code: 'nothing_runs' })];
  return { ...state, warnings: state.warnings.filter((warning) => !hints.includes(warning)) };
}

/** A page is still of use where no browser can draw its pictures. */
const makePage: Method<'makePage'> = ({ cards: sentCards, ...request }, context) =>
  safeTry(async function* () {
    const { ziroom, signal } = context;
    const read = readArguments(cardsSchema, { cards: sentCards });
    const { cards } = (yield* read.mapErr((failure) => toError(failure, say))).value;
    const page = yield* ziroom.makePage(request, { ...unhurried(context), cards });
    const { page_id } = yield* ziroom.savePage(page.html);
    const drawn = await ziroom.drawPages(page.html, { signal });
    return ok({
      ...page,
      page_id,
      pictures: drawn.unwrapOr([]).map((png) => Buffer.from(png).toString('base64')),
      warnings: drawn.isErr() ? [...page.warnings, drawn.error.message] : page.warnings,
    });
  });

export const METHODS: { readonly [Name in MethodName]: Method<Name> } = {
  getAppFacts: (_, { isFakeSite, isDemo }) =>
    okAsync({
      version: manifest.version,
      isFakeSite,
      isDemo,
      cities: [...CITY_NAMES],
      cityByAlias: CITY_BY_ALIAS,
    }),

  browseRooms: (request, { ziroom, signal, onRooms }) =>
    ziroom.browseRooms(request, { signal, onRooms }),
  estimateReading: (request, { ziroom, signal }) => ziroom.estimateReading(request, { signal }),
  getMetroMap: (request, { ziroom, signal }) => ziroom.getMetroMap(request, { signal }),
  findWorkplace: (request, { ziroom, signal }) => ziroom.findWorkplace(request, { signal }),
  searchListings: (request, context) => context.ziroom.searchListings(request, unhurried(context)),
  getRecent: (request, { ziroom, signal }) => ziroom.getRecent(request, { signal }),

  getListing: ({ url, city, appraise }, { ziroom, signal }) =>
    ziroom.getListing(url, { city, appraise, includeReport: false, timeoutSeconds: 120, signal }),
  compareListings: (request, context) =>
    context.ziroom.compareListings(request, unhurried(context)),
  getCommute: (request, context) => context.ziroom.getCommute(request, unhurried(context)),
  markListing: (request, { ziroom, signal }) => ziroom.markListing(request, { signal }),
  listMarkedListings: (request, context) =>
    context.ziroom.listMarkedListings(request, unhurried(context)),
  makePage,

  createWatch: (request, context) =>
    context.ziroom.createWatch(request, {
      ...unhurried(context),
      timetable: scheduleOf(context).record()?.timetable,
    }),
  listWatches: ({ name }, { ziroom, signal }) => ziroom.listWatches({ name, signal }),
  deleteWatch: ({ name }, { ziroom, signal }) => ziroom.deleteWatch(name, { signal }),
  // The report is never acknowledged, so an agent that asks later still hears of its changes.
  checkWatches: (request, context) =>
    context.ziroom.checkWatches(request, { ...unhurried(context), acknowledgeLater: true }),
  listWatchChanges: (request, { ziroom, signal }) => ziroom.listWatchChanges(request, { signal }),

  getAlerts: (_, context) => readAlertState(context).map(withoutHints),
  addChannel: (request, { ziroom, signal }) => ziroom.addChannel(request, { signal }),
  removeChannel: ({ name }, { ziroom, signal }) => ziroom.removeChannel(name, { signal }),
  testChannels: ({ name }, { ziroom, signal }) => ziroom.testChannels({ name, signal }),
  setSchedule: ({ schedule, every_minutes }, context) =>
    setAlerts.call({ schedule, every_minutes }, context).map(withoutHints),
};

export function isMethodName(name: string): name is MethodName {
  return Object.hasOwn(METHODS, name);
}
