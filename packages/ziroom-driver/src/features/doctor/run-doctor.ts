import type { MetroNetwork } from '@ziroom/analysis';
import { ok } from 'neverthrow';
import { z } from 'zod';
import type { Reply } from '../../api/calls.ts';
import type { DoctorOptions, Finding } from '../../api/doctor.ts';
import type { Ziroom } from '../../api/ziroom.ts';
import type { Note, Say } from '../../messages/index.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { thisMachine } from '../../support/machine.ts';
import { Capture, type CaptureHooks } from './capture.ts';
import { CheckFailed, type DoctorContext, demandSuccess } from './check.ts';
import { LIST_CHECKS, openList } from './list-checks.ts';
import { createListingChecks } from './listing-checks.ts';
import { demandMetro, describeMetro } from './metro-check.ts';
import { checkSiteCommute } from './site-commute-check.ts';

/** A Ziroom for the doctor alone, so that only the doctor's pages are captured. */
export interface Examined {
  readonly ziroom: Ziroom;
  describeBrowser(): Reply<Note>;
}

/** Runs checks one after another, and asks nothing more of the site once it has blocked one. */
class Examination {
  readonly findings: Finding[] = [];
  private isBlocked = false;

  constructor(
    private readonly options: DoctorOptions,
    private readonly signal: AbortSignal,
    private readonly say: Say,
  ) {}

  /** Whether the check passed. */
  async run(name: string, check: () => Promise<Note>): Promise<boolean> {
    if (this.isBlocked) {
      this.record({
        check: name,
        passed: false,
        reason: this.say({ code: 'doctor_blocked' }),
      });
      return false;
    }
    let finding = await this.attempt(name, check);
    while (finding.code === 'access_blocked' && (await this.options.onBlock?.(finding.reason))) {
      finding = await this.attempt(name, check);
    }
    this.isBlocked = finding.code === 'access_blocked';
    this.record(finding);
    return finding.passed;
  }

  /** For a check that asks nothing of the site, and so goes ahead after a block. */
  async runOffSite(name: string, check: () => Promise<Note>): Promise<void> {
    this.record(await this.attempt(name, check));
  }

  /** For what is only worth knowing: it cannot fail, and is left out after a block. */
  async inform(name: string, check: () => Promise<Note>): Promise<void> {
    if (!this.isBlocked) {
      const { reason } = await this.attempt(name, check);
      this.record({ check: name, passed: true, informational: true, reason });
    }
  }

  private record(finding: Finding): void {
    this.findings.push(finding);
    this.options.onFinding?.(finding);
  }

  private async attempt(name: string, check: () => Promise<Note>): Promise<Finding> {
    if (this.signal.aborted) {
      return {
        check: name,
        passed: false,
        reason: this.say({ code: 'doctor_stopped' }),
      };
    }
    try {
      return { check: name, passed: true, reason: this.say(await check()) };
    } catch (error) {
      if (!(error instanceof CheckFailed)) {
        throw error;
      }
      return {
        check: name,
        passed: false,
        reason: this.say(error.note),
        ...(error.code && { code: error.code }),
      };
    }
  }
}

async function examine(
  examination: Examination,
  { ziroom, describeBrowser }: Examined,
  city: string,
): Promise<DoctorContext | undefined> {
  if (!(await examination.run('browser', () => demandSuccess(describeBrowser())))) {
    return undefined;
  }
  let opened: DoctorContext | undefined;
  await examination.run('list', async () => {
    opened = await openList(ziroom, city);
    const { items, total_pages } = opened.firstResults;
    return { code: 'doctor_list_read', count: items.length, pages: total_pages };
  });
  const context = opened;
  if (!context) {
    return undefined;
  }
  for (const [name, check] of Object.entries({ ...LIST_CHECKS, ...createListingChecks() })) {
    await examination.run(name, () => check(context));
  }
  return context;
}

async function examineCommutes(
  examination: Examination,
  context: DoctorContext | undefined,
  loadNetwork: () => Promise<MetroNetwork>,
): Promise<void> {
  let loaded: MetroNetwork | undefined;
  await examination.runOffSite('metro', async () => {
    loaded = await loadNetwork();
    return describeMetro(loaded);
  });
  const network = loaded;
  if (context && network) {
    await examination.inform('site commute', () => checkSiteCommute(context, network));
  }
}

async function examineAndSave(
  { settings, say }: Runtime,
  open: (hooks: CaptureHooks) => Examined,
  options: DoctorOptions,
  signal: AbortSignal,
): Promise<Finding[]> {
  const { city, saveTo } = options;
  const capture = new Capture(city, thisMachine(settings.environment).home);
  const examined = open(saveTo ? capture.hooks : {});
  const examination = new Examination(options, signal, say);
  signal.addEventListener('abort', () => void examined.ziroom.close(), { once: true });
  try {
    const context = await examine(examination, examined, city);
    await examineCommutes(examination, context, () => demandMetro(settings, city, signal));
  } finally {
    await examined.ziroom.close();
    if (saveTo) {
      await capture.write(saveTo, examination.findings);
    }
  }
  return examination.findings;
}

const requestSchema = z.object({ city: z.string(), saveTo: z.string().optional() });

/** Checks the browser, each assumption about the site at the usual pace, and the metro data. */
export function runDoctor(
  runtime: Runtime,
  open: (hooks: CaptureHooks) => Examined,
  options: DoctorOptions,
): Reply<Finding[]> {
  const call = {
    schema: requestSchema,
    input: options,
    signals: [options.signal],
    unhurried: true,
  };
  return runtime.run(call, async (_, signal) =>
    ok(await examineAndSave(runtime, open, options, signal)),
  );
}
