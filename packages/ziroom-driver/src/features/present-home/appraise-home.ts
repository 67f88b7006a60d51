// Stay or move: the fair rent of a home that its tenant describes, and what the money rents nearby.
import { type PresentHome, subjectOfPresentHome } from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import { type City, findCityByName } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Reply, UnhurriedOptions } from '../../api/calls.ts';
import { type HomeAppraisal, type HomeRequest, homeRequestSchema } from '../../api/present-home.ts';
import { appraise } from '../../inventory/appraise.ts';
import type { Visit } from '../../inventory/visit.ts';
import { endsTheCall } from '../../loading/block-policy.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readMarks } from '../../store/user/mark-lookup.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { type Failure, isBlock } from '../../support/failures.ts';
import { reportProgressTo } from '../../support/progress.ts';
import { type HomeFindings, homeReply } from './home-reply.ts';
import { locateHome } from './locate-home.ts';
import { nothingNearby, readNearby } from './read-nearby.ts';

function checkMoney({ rent, monthly_total }: PresentHome): Result<void, Failure> {
  if (!rent && !monthly_total) {
    return err(createFailure('invalid_argument', { code: 'home_needs_rent' }));
  }
  if (rent && monthly_total && monthly_total < rent) {
    return err(createFailure('invalid_argument', { code: 'home_total_below_rent' }));
  }
  return ok();
}

async function readFindings(
  visit: Visit,
  city: City,
  described: PresentHome,
): Promise<Result<HomeFindings, Failure>> {
  const located = await locateHome(visit, city, described.station);
  if (located.isErr()) {
    return err(located.error);
  }
  const { station, neighbours } = located.value;
  const home = { ...described, station: station.name };
  const subject = subjectOfPresentHome(home);
  visit.onProgress?.({ code: 'reading_comparables' });
  const appraised = await appraise(visit, city, [subject], 'sample');
  const marks = await readMarks(visit.settings);
  const stations = [station, ...(neighbours ?? [])];
  const nearby = appraised.failures.some((failure) => endsTheCall(failure, visit.signal))
    ? nothingNearby(home, [])
    : await readNearby(visit, { city, home, stations, marks });
  return checkNotCancelled(visit.signal).map(() => ({
    visit,
    home,
    appraisal: appraised.appraisals.get(subject) ?? { kind: 'not_read' },
    nearby,
    knowsNeighbours: neighbours !== undefined,
    marks,
    failures: [...appraised.failures, ...nearby.failures],
  }));
}

/** A reply with neither an estimate nor a room would pass for an answer, so it is the failure. */
function checkFoundSomething(findings: HomeFindings): Result<HomeFindings, Failure> {
  const { appraisal, nearby, failures } = findings;
  const isEmpty =
    appraisal.kind !== 'estimate' && nearby.largest.length + nearby.cheaper.length === 0;
  const failure = failures.find(isBlock) ?? failures[0];
  return isEmpty && failure ? err(failure) : ok(findings);
}

export function appraiseHome(
  runtime: Runtime,
  input: HomeRequest,
  { signal: cancel, onProgress, unhurried }: UnhurriedOptions = {},
): Reply<HomeAppraisal> {
  const { inventory, say } = runtime;
  const call = { schema: homeRequestSchema, input, signals: [cancel], unhurried };
  return runtime.answer(call, async ({ city: cityName, max_age_minutes, ...home }, signal) => {
    const city = checkMoney(home).andThen(() => findCityByName(cityName));
    if (city.isErr()) {
      return err(city.error);
    }
    const freshness = inventory.freshFor(max_age_minutes);
    const terms = { ...freshness, signal, onProgress: reportProgressTo(onProgress, say) };
    const findings = await inventory.visit(terms, (visit) => readFindings(visit, city.value, home));
    return findings.andThen(checkFoundSomething).map((found) => homeReply(runtime, found));
  });
}
