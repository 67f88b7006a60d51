import { err, ok } from 'neverthrow';
import type { Backend } from '../../backends/backend.ts';
import { onAbort } from '../../support/cancellation.ts';
import { withDeadline } from '../../support/deadlines.ts';
import { settingsFrom, type Tuning, type ZiroomOptions } from '../../support/settings.ts';
import { assembleZiroom, loadBackend } from '../../ziroom.ts';
import { Capture } from './capture.ts';
import { type Check, checksOn } from './list-checks.ts';

export interface Finding {
  readonly check: string;
  readonly passed: boolean;
  readonly reason: string;
  /** Set when an error, and not a broken assumption, made it fail. */
  readonly code?: string;
}

export interface DoctorOptions {
  readonly city: string;
  readonly saveTo?: string;
  readonly signal?: AbortSignal;
  onFinding?(finding: Finding): void;
  /** Asked after a block. True, once the user has completed the check, makes the doctor try that step again. */
  onBlock?(message: string): Promise<boolean>;
  readonly tuning?: Partial<Tuning>;
  readonly backend?: Backend;
}

/** Checks the browser, then each assumption about the site, at the usual pace. It stops at a block. */
export async function runDoctor(options: ZiroomOptions, doctor: DoctorOptions): Promise<Finding[]> {
  const capture = new Capture(doctor.city);
  const settings = settingsFrom(options, { ...doctor.tuning, ...(doctor.saveTo && capture.hooks) });
  const backend = doctor.backend ?? (await loadBackend(settings));
  const ziroom = assembleZiroom(settings, async () => backend);
  const findings: Finding[] = [];
  let blocked = false;

  const run = async <T>(
    check: string,
    job: Check<T>,
    reasonOf: (value: T) => string = String,
  ): Promise<T | undefined> => {
    const result =
      blocked || doctor.signal?.aborted
        ? err(blocked ? 'not tried, after the block above' : 'not tried: stopped')
        : await job();
    const reason = result.match(reasonOf, (flaw) =>
      typeof flaw === 'string' ? flaw : `${flaw.code}: ${flaw.message}`,
    );
    const code = result.isErr() && typeof result.error !== 'string' ? result.error.code : undefined;
    if (code === 'access_blocked') {
      if (await doctor.onBlock?.(reason)) return run(check, job, reasonOf);
      blocked = true;
    }
    const finding = { check, passed: result.isOk(), reason, ...(code && { code }) };
    findings.push(finding);
    doctor.onFinding?.(finding);
    return result.unwrapOr(undefined);
  };
  const openList = () =>
    ziroom.openSearch({ city: doctor.city }).andThen((search) =>
      search.results().andThen((first) => {
        const vague = first.items.filter(
          (item) => !item.area || !item.rent_unit || (item.kind === 'room' && item.floor === undefined),
        );
        return vague.length > first.items.length / 2
          ? err(`${vague.length} cards lack their area, floor or unit`)
          : ok({ search, first });
      }),
    );

  onAbort(doctor.signal ?? new AbortController().signal, () => void ziroom.close());
  try {
    const browser = await run('browser', () =>
      withDeadline(settings.callLimitMs, [doctor.signal], (signal) => backend.describe(signal)),
    );
    const list = browser
      ? await run('list', openList, ({ first }) => `${first.items.length} cards, ${first.total_pages} pages`)
      : undefined;
    for (const [name, check] of Object.entries(list ? checksOn(ziroom, list.search, list.first) : {}))
      await run(name, check);
  } finally {
    await Promise.all([ziroom.close(), backend.close()]);
    if (doctor.saveTo) await capture.write(doctor.saveTo, findings);
  }
  return findings;
}
