import { mkdirSync } from 'node:fs';
import { firstLine } from '@ziroom/core';
import type { Finding } from '@ziroom/driver';
import { createZiroom } from '@ziroom/driver';
import type { Command } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { thisHost } from '../host.ts';
import { userLanguage } from '../language.ts';
import { prepareExit } from '../shutdown.ts';
import { checkInstallation } from './doctor-installation.ts';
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

function doctorExitCode(ofSite: readonly Finding[], ofInstallation: readonly Finding[]): number {
  const failed = ofSite.filter(({ passed }) => !passed);
  for (const { code } of failed) {
    if (code && CAUSES_WITH_OWN_EXIT_CODE.includes(code)) {
      return exitCodeFor(code);
    }
  }
  if (failed.length > 0) {
    return EXIT.site;
  }
  return ofInstallation.every(({ passed }) => passed) ? EXIT.ok : EXIT.partial;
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
  const ziroom = createZiroom({ ...options, language: userLanguage() });
  const ofInstallation = await checkInstallation(ziroom.dataFolder, thisHost());
  const running = ziroom.runDoctor({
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
  await Promise.all(ofInstallation.map((finding) => printLine(findingLine(finding))));
  const result = await running;
  if (result.isErr()) {
    tell(errorRemarks(result.error));
    return exit(exitCodeFor(result.error.code));
  }
  const findings = [...ofInstallation, ...result.value];
  const failed = findings.filter((finding) => !finding.passed);
  if (save) {
    await printLine(say({ code: 'doctor_pages_saved', folder: save }));
  }
  const passed = findings.filter((finding) => finding.passed && !finding.informational).length;
  await printLine(say({ code: 'findings_total', passed, failed: failed.length }));
  return exit(doctorExitCode(result.value, ofInstallation));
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
