// Notes a search in the history, as arguments that mean the same on a later day.
import { resolveRules } from '@ziroom/analysis';
import { resolveSearchStart } from '@ziroom/list-parser';
import { isEqual, omitBy } from 'es-toolkit';
import { ResultAsync } from 'neverthrow';
import type { Reply } from '../../api/calls.ts';
import type { SearchArguments } from '../../api/recent.ts';
import { type SearchRequest, type Shortlist, searchRequestSchema } from '../../api/shortlist.ts';
import { readRequest } from '../../runtime/read-request.ts';
import { updateHistory } from '../../store/user/search-history.ts';
import { debugFailure } from '../../support/debug.ts';
import type { Settings } from '../../support/settings.ts';
import { todayInChina } from '../../support/today.ts';
import { withSearch } from './kept-searches.ts';

const USUAL_KINDS = searchRequestSchema.parse({}).kinds;

function saysNothing(value: unknown): boolean {
  return value === undefined || value === false || isEqual(value, {}) || isEqual(value, []);
}

/** None for a call with a cursor, which goes on with a search that is already noted. */
function argumentsOf(input: SearchRequest, today: string): SearchArguments | undefined {
  const request = readRequest(searchRequestSchema, input).unwrapOr(undefined)?.value;
  if (!request || request.cursor) {
    return undefined;
  }
  const start = resolveSearchStart(request);
  const resolved = resolveRules(request.rules ?? {}, today);
  if (start.isErr() || resolved.isErr()) {
    return undefined;
  }
  const { city: _city, url, max_age_minutes: _age, kinds, ...others } = request;
  const all = {
    ...(url ? { url: start.value.url } : { city: start.value.city.name }),
    ...others,
    rules: omitBy(resolved.value.rules, saysNothing),
    kinds: isEqual(kinds, USUAL_KINDS) ? undefined : kinds,
  };
  return omitBy(all, saysNothing);
}

export async function recordSearch(settings: Settings, input: SearchRequest): Promise<void> {
  const now = settings.now();
  const given = argumentsOf(input, todayInChina(now));
  if (!given || settings.ignoreMarks) {
    return;
  }
  const search = { searched_at: new Date(now).toISOString(), arguments: given };
  const updated = await updateHistory(settings, (history) => withSearch(history, search));
  if (updated.isErr()) {
    debugFailure(settings, 'the search history', updated.error);
  }
}

/**
 * Gives the reply as it is, whether or not the search could be noted. A search that was blocked is
 * noted too, since the user will want to come back to it.
 */
export function recordingSearch(
  settings: Settings,
  input: SearchRequest,
  reply: Reply<Shortlist>,
): Reply<Shortlist> {
  const recordAndPassOn = async (): Promise<Awaited<Reply<Shortlist>>> => {
    const result = await reply;
    if (result.isOk() || result.error.code === 'access_blocked') {
      await recordSearch(settings, input);
    }
    return result;
  };
  return new ResultAsync(recordAndPassOn());
}
