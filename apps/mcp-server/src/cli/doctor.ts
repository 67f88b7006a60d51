import { mkdirSync } from 'node:fs';
import { firstLine } from '@ziroom/core';
import type { Finding } from '@ziroom/driver';
import { createZiroom } from '@ziroom/driver';
import type { Command } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { prepareExit } from '../shutdown.ts';
import { failureLine } from './failure-line.ts';
import { printable } from './formats.ts';
import { HELP } from './help.ts';
import { MESSAGES } from './messages.ts';
import { loadOptions } from './options.ts';
import { print } from './output.ts';
import { say, userCompletesCheck } from './terminal.ts';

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

async function runDoctorCommand({ city, save }: DoctorFlags): Promise<never> {
  const options = await loadOptions();
  if (options.backend === 'fake') {
    say(MESSAGES.doctorOnFakeSite);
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
  const running = createZiroom(options).runDoctor({
    city,
    saveTo: save,
    signal: stop.signal,
    onFinding: (finding) => void printLine(MESSAGES.finding(finding)),
    onBlock(message) {
      say(message);
      return userCompletesCheck(options);
    },
  });
  const exit = prepareExit(async () => {
    stop.abort();
    await running;
  });
  const result = await running;
  if (result.isErr()) {
    say(failureLine(result.error));
    return exit(exitCodeFor(result.error.code));
  }
  const findings = result.value;
  const failed = findings.filter(({ passed }) => !passed);
  if (save) {
    await printLine(MESSAGES.pagesSaved(save));
  }
  await printLine(MESSAGES.findingsTotal(findings.length - failed.length, failed.length));
  return exit(doctorExitCode(failed));
}

function createFolder(folder: string, command: Command): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    command.error(MESSAGES.folderFailed(folder, firstLine(error)));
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
