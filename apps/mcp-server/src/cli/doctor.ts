import { mkdirSync } from 'node:fs';
import type { ZiroomOptions } from '@ziroom/driver';
import { type Finding, firstLine, runDoctor } from '@ziroom/driver/internal';
import type { Command } from 'commander';
import { exitThrough } from '../shutdown.ts';
import { EXIT, exitCodeFor } from './exit-codes.ts';
import { printable } from './formats.ts';
import { say, userCompletesCheck } from './runner.ts';

export function addDoctorCommand(program: Command, options: ZiroomOptions): void {
  program
    .command('doctor')
    .description('check the browser, and each thing that we assume about the site (about 30 page loads)')
    .option('--city <name>', 'the city to try', '北京')
    .option(
      '--save <folder>',
      "write the pages and sprites seen, without cookies or stewards' details, for a bug report",
    )
    .action(async ({ city, save }, command: Command) => {
      try {
        if (save) mkdirSync(save, { recursive: true });
      } catch (error) {
        command.error(`${save} cannot be written: ${firstLine(error)}`);
      }
      if (options.backend === 'fake')
        say('ZIROOM_BACKEND=fake: this checks the invented site, and says nothing of the real one.');
      const stop = new AbortController();
      const onFinding = ({ check, passed, reason }: Finding): void =>
        void process.stdout.write(printable(`${passed ? 'pass' : 'FAIL'}  ${check.padEnd(16)} ${reason}\n`));
      const onBlock = (message: string): Promise<boolean> => {
        say(message);
        return userCompletesCheck(options);
      };
      const examining = runDoctor(options, { city, saveTo: save, signal: stop.signal, onFinding, onBlock });
      const leave = exitThrough(async () => {
        stop.abort();
        await examining;
      });
      const findings = await examining;
      const failed = findings.filter(({ passed }) => !passed);
      const saved = save ? `Saved in ${save}. Look through it before you share it.\n` : '';
      await new Promise((resolve) =>
        process.stdout.write(`${saved}${findings.length - failed.length} passed, ${failed.length} failed\n`, resolve),
      );
      const cause = failed
        .map(({ code }) => code)
        .find((code) => ['invalid_argument', 'access_blocked', 'browser_unavailable'].includes(code ?? ''));
      await leave(cause ? exitCodeFor(cause) : failed.length > 0 ? EXIT.site : EXIT.ok);
    });
}
