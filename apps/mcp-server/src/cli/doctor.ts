import { mkdirSync } from 'node:fs';
import { firstLine } from '@ziroom/core';
import type { Finding } from '@ziroom/driver';
import { createZiroom } from '@ziroom/driver';
import type { Command } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { userLanguage } from '../language.ts';
import { prepareExit } from '../shutdown.ts';
import { errorRemarks } from './failure-line.ts';
import { printable } from './formats.ts';
import { HELP } from './help.ts';
import { loadOptions } from './options.ts';
import { print } from './output.ts';
import { say, tell, userCompletesCheck } from './terminal.ts';

interface DoctorFlags {
  readonly city: string;
  readonly save?: string;
}

/** Any other failure means that the site is not as we assume. */
const CAUSES_WITH_OWN_EXIT_CODE = ['invalid_argument', 'access_blocked', 'browser_unavailable'];

function doctorExitCode(failed: readonly Finding[]): number {
  for (const { code } of failed) {
    if (code && CAUSES_WITH_OWN_EXIT_CODE.includes(code)) {
      return exitCodeFor(code);
    }
  }
  return failed.length > 0 ? EXIT.site : EXIT.ok;
}

function findingLine({ check, passed, informational, reason }: Finding): string {
  const outcome = passed ? 'finding_passed' : 'finding_failed';
  const verdict = say({ code: informational ? 'finding_informs' : outcome });
  return `${verdict}  ${check.padEnd(16)} ${reason}`;
}

async function runDoctorCommand({ city, save }: DoctorFlags): Promise<never> {
  const options = await loadOptions();
  if (options.backend === 'fake') {
    tell([{ code: 'doctor_on_fake_site' }]);
  }
  const stop = new AbortController();
  const printLine = async (line: string): Promise<void> => {
    if (stop.signal.aborted) {
      return;
    }
    const write = await print(`${printable(line)}\n`);
    if (write.kind === 'failed') {
      void exit(write.code);
    }
  };
  const running = createZiroom({ ...options, language: userLanguage() }).runDoctor({
    city,
    saveTo: save,
    signal: stop.signal,
    onFinding: (finding) => void printLine(findingLine(finding)),
    onBlock(message) {
      tell([message]);
      return userCompletesCheck(options);
    },
  });
  const exit = prepareExit(async () => {
    stop.abort();
    await running;
  });
  const result = await running;
  if (result.isErr()) {
    tell(errorRemarks(result.error));
    return exit(exitCodeFor(result.error.code));
  }
  const findings = result.value;
  const failed = findings.filter((finding) => !finding.passed);
  if (save) {
    await printLine(say({ code: 'doctor_pages_saved', folder: save }));
  }
  const passed = findings.filter((finding) => finding.passed && !finding.informational).length;
  await printLine(say({ code: 'findings_total', passed, failed: failed.length }));
  return exit(doctorExitCode(failed));
}

function createFolder(folder: string, command: Command): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    command.error(say({ code: 'path_not_written', file: folder, reason: firstLine(error) }));
  }
}

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description(HELP.doctor.command)
    .option('--city <name>', HELP.doctor.city, '北京')
    .option('--save <folder>', HELP.doctor.save)
    .action((flags: DoctorFlags, command: Command) => {
      if (flags.save) {
        createFolder(flags.save, command);
      }
      return runDoctorCommand(flags);
    });
}
