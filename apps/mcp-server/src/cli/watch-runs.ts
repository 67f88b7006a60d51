// `watch run` and `watch schedule`.

import { setTimeout as delay } from 'node:timers/promises';
import { type Failure, readArguments, toError } from '@ziroom/core';
import type { TimetableRequest, WatchRun } from '@ziroom/driver';
import { type Timetable, timetableSchema } from '@ziroom/driver/schemas';
import { Argument, type Command, Option } from 'commander';
import { ok, okAsync, type Result, ResultAsync } from 'neverthrow';
import { EXIT } from '../exit-codes.ts';
import { type Note, sayIn } from '../messages/index.ts';
import type { Preview, Schedule } from '../schedule/schedule.ts';
import { BROWSER_VARIABLES, readScheduleRecord } from '../schedule/schedule-file.ts';
import { readAlertState, scheduleOf } from '../tools/alert-state.ts';
import { alertStateView, previewView, runView } from './alert-views.ts';
import { HELP } from './help.ts';
import { addPlainCommand, languageOfResult, type OutputFlags, writeResult } from './output.ts';
import { runCommand } from './runner.ts';
import { say, tell } from './terminal.ts';

/** As long as the library keeps a blocked tab open. */
const CHECK_WINDOW_MS = 5 * 60_000;
const OUT_OF_THE_WAY = { minimized: true } as const;

interface RunFlags extends OutputFlags {
  readonly once?: boolean;
  readonly scheduled?: string;
}

function withTimetableFlags(command: Command): Command {
  return command
    .option('--every, --every-minutes <minutes>', HELP.alerts.every)
    .option('--from <time>', HELP.alerts.from)
    .option('--until <time>', HELP.alerts.until);
}

/** As it was typed: the library reads "1小时" and "8点". */
function typedTimetable(command: Command): TimetableRequest {
  const { everyMinutes, from, until } = command.opts();
  const given = Object.entries({ every_minutes: everyMinutes, from, until });
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

function runOnce(flags: OutputFlags): Promise<never> {
  return runCommand(flags, {
    options: OUT_OF_THE_WAY,
    call: ({ ziroom, signal, onProgress }) => ziroom.runWatches({ signal, onProgress }),
    view: runView,
  });
}

/** What the system's scheduler starts. It has the settings that were in force at `schedule on`. */
function runScheduled(file: string, flags: OutputFlags, command: Command): Promise<never> {
  const record = readScheduleRecord(file);
  if (!record) {
    command.error(say({ code: 'schedule_unreadable', path: file }));
  }
  for (const [name, value] of Object.entries(record.settings)) {
    if (!BROWSER_VARIABLES.includes(name) || !process.env[name]) {
      process.env[name] = value;
    }
  }
  return runCommand(flags, {
    options: OUT_OF_THE_WAY,
    call: ({ ziroom, signal }) => ziroom.runWatches({ signal, timetable: record.timetable }),
    view: runView,
    async retriesBlock({ headless }) {
      // Nobody is at a terminal, so the window stays for whoever comes by.
      await delay(headless ? 0 : CHECK_WINDOW_MS);
      return false;
    },
  });
}

function runUntilStopped(timetable: TimetableRequest, flags: OutputFlags): Promise<never> {
  const inWords = sayIn(languageOfResult(flags));
  const report = (run: WatchRun): void => {
    const view = runView(run);
    tell(view.notes, inWords);
    void writeResult(run, view, flags);
  };
  const onWait = (next: Date): void =>
    tell(flags.quiet ? [] : [{ code: 'next_run_at', time: next.toISOString() }], inWords);
  return runCommand(flags, {
    options: OUT_OF_THE_WAY,
    call: ({ ziroom, signal }) =>
      ziroom
        .keepWatching(timetable, { signal, onRun: report, onWait })
        .map((status) => ({ status })),
    view: ({ status }) =>
      status === 'busy'
        ? { text: '', notes: [{ code: 'another_run_busy' }], code: EXIT.partial }
        : { text: '' },
  });
}

/** What is not typed stays as the schedule has it. */
function timetableFor(
  schedule: Schedule,
  typed: TimetableRequest,
): Result<Timetable, Failure<Note>> {
  const read = readArguments(timetableSchema, { ...schedule.record()?.timetable, ...typed });
  return read.map(({ value }) => value);
}

function previewChange(
  action: string,
  schedule: Schedule,
  typed: TimetableRequest,
): Result<Preview, Failure<Note>> {
  if (action === 'off') {
    return ok(schedule.previewOff());
  }
  return timetableFor(schedule, typed).andThen((timetable) => schedule.previewOn(timetable));
}

function makeChange(
  action: string,
  schedule: Schedule,
  typed: TimetableRequest,
): ResultAsync<void, Failure<Note>> {
  if (action === 'on') {
    return timetableFor(schedule, typed).asyncAndThen((at) => new ResultAsync(schedule.turnOn(at)));
  }
  return action === 'off' ? new ResultAsync(schedule.turnOff()) : okAsync();
}

function changeSchedule(
  action: string,
  flags: OutputFlags & { dryRun?: boolean },
  command: Command,
): Promise<never> {
  const typed = typedTimetable(command);
  if (action !== 'on' && Object.keys(typed).length > 0) {
    command.error(say({ code: 'timetable_needs_on' }));
  }
  if (flags.dryRun && action !== 'status') {
    return runCommand(flags, {
      call: (context) =>
        previewChange(action, scheduleOf(context), typed)
          .mapErr((failure) => toError(failure, context.say))
          .asyncMap(async (preview) => preview),
      view: previewView,
    });
  }
  return runCommand(flags, {
    call: (context) =>
      makeChange(action, scheduleOf(context), typed)
        .mapErr((failure) => toError(failure, context.say))
        .andThen(() => readAlertState(context)),
    view: alertStateView,
  });
}

export function addRunCommands(watch: Command): void {
  withTimetableFlags(addPlainCommand(watch, 'run', HELP.alerts.run))
    .option('--once', HELP.alerts.once)
    .addOption(new Option('--scheduled <file>').hideHelp())
    .action((flags: RunFlags, command: Command) => {
      if (flags.scheduled) {
        return runScheduled(flags.scheduled, flags, command);
      }
      const timetable = typedTimetable(command);
      const checked = readArguments(timetableSchema, timetable);
      // With --once a timetable has no effect, but a bad one is still refused.
      return flags.once && checked.isOk()
        ? runOnce({ ...flags, quiet: flags.quiet || !process.stderr.isTTY })
        : runUntilStopped(timetable, flags);
    });

  const action = new Argument('[action]', HELP.alerts.scheduleAction).choices([
    'on',
    'off',
    'status',
  ]);
  withTimetableFlags(addPlainCommand(watch, 'schedule', HELP.alerts.schedule))
    .addArgument(action)
    .option('--dry-run', HELP.alerts.dryRun)
    .action((chosen: string | undefined, flags, command) =>
      changeSchedule(chosen ?? 'status', flags, command),
    );
}
