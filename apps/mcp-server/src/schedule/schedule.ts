// Registers the watches' timetable with the system's scheduler, for this user.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createFailure, type Failure, firstLine } from '@ziroom/core';
import type { Timetable } from '@ziroom/driver/schemas';
import { err, ok, type Result } from 'neverthrow';
import type { Host } from '../host.ts';
import { makeCopies, runsOtherBuild } from '../launch/copies.ts';
import { withLastingPaths } from '../launch/lasting-paths.ts';
import type { LaunchNote } from '../messages/launch.ts';
import type { ScheduleNote } from '../messages/schedule.ts';
import { inLaunchd } from './launchd.ts';
import {
  readScheduleRecord,
  type ScheduleRecord,
  scheduleFile,
  settingsInForce,
  withMaskedSettings,
} from './schedule-file.ts';
import type { FileToWrite, Registration, Scheduler, SchedulerCommand } from './scheduler.ts';
import { inSystemd } from './systemd.ts';
import { inTaskScheduler } from './task-scheduler.ts';

const SCHEDULERS: Partial<Record<NodeJS.Platform, Scheduler>> = {
  win32: inTaskScheduler,
  darwin: inLaunchd,
};

export type ScheduleFailure = Failure<ScheduleNote | LaunchNote>;

/** What a change would do. Secrets in the files are masked. */
export interface Preview {
  readonly write: readonly FileToWrite[];
  readonly run: readonly (readonly string[])[];
  readonly remove: readonly string[];
}

function writeFile({ path, text, isUtf16 }: FileToWrite): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, isUtf16 ? Buffer.from(`\ufeff${text}`, 'utf16le') : text, { mode: 0o600 });
}

/** The schedule of one data folder. */
export class Schedule {
  private readonly file: string;

  constructor(
    private readonly dataFolder: string,
    private readonly host: Host,
  ) {
    this.file = scheduleFile(dataFolder, host.environment);
  }

  /** Nothing while it is off. */
  record(): ScheduleRecord | undefined {
    return readScheduleRecord(this.file);
  }

  /** Why a schedule that is on will not run. Empty if it will. */
  async problemsOf(record: ScheduleRecord): Promise<ScheduleNote[]> {
    if (!(await this.isRegistered(this.registrationOf(record)))) {
      return [{ code: 'schedule_not_registered' }];
    }
    const missing = record.command.slice(0, 2).filter((path) => !existsSync(path));
    return missing.map((path) => ({ code: 'scheduled_program_moved', path }));
  }

  /** What is amiss with a schedule that will run. */
  warningsOf({ command }: ScheduleRecord): ScheduleNote[] {
    return runsOtherBuild(command, this.host) ? [{ code: 'schedule_runs_other_copy' }] : [];
  }

  previewOn(timetable: Timetable): Result<Preview, ScheduleFailure> {
    return this.recordFor(timetable, withLastingPaths(this.host, 'scheduler')).map((record) => ({
      write: this.filesOf(withMaskedSettings(record)),
      run: this.registrationOf(record).register.map(({ words }) => words),
      remove: [],
    }));
  }

  previewOff(): Preview {
    const record = this.record();
    return {
      write: [],
      run: record ? [this.registrationOf(record).remove.words] : [],
      remove: record ? this.filesOf(record).map(({ path }) => path) : [],
    };
  }

  /** If the scheduler refuses, the files are put back as they were. */
  async turnOn(timetable: Timetable): Promise<Result<void, ScheduleFailure>> {
    const earlier = this.record();
    const lasting = withLastingPaths(this.host, 'scheduler');
    const planned = this.recordFor(timetable, lasting);
    if (planned.isErr()) {
      return err(planned.error);
    }
    const copied = await makeCopies(this.host, lasting);
    if (copied.isErr()) {
      return err(createFailure('internal_error', copied.error));
    }
    const record = planned.value;
    const registration = this.registrationOf(record);
    const written = this.replaceFiles(undefined, record);
    const registered = written.isOk()
      ? await this.runAll(registration, registration.register)
      : written;
    if (registered.isErr()) {
      this.replaceFiles(record, earlier);
    }
    return registered;
  }

  async turnOff(): Promise<Result<void, ScheduleFailure>> {
    const record = this.record();
    if (!record) {
      return ok();
    }
    const registration = this.registrationOf(record);
    const removed = await this.runAll(registration, [registration.remove]);
    if (removed.isErr() && (await this.isRegistered(registration))) {
      return removed;
    }
    return this.replaceFiles(record, undefined);
  }

  private recordFor(
    timetable: Timetable,
    { node, script, environment }: Host,
  ): Result<ScheduleRecord, ScheduleFailure> {
    if (!node) {
      return err(createFailure('invalid_argument', { code: 'schedule_needs_node' }));
    }
    return ok({
      format: 1,
      name: this.record()?.name ?? this.newName(),
      registered_at: new Date().toISOString(),
      timetable,
      command: [node, script, 'watch', 'run', '--scheduled', this.file],
      settings: settingsInForce(this.dataFolder, environment),
    });
  }

  /** Another data folder, or the fake site, has a task of its own. */
  private newName(): string {
    const isUsual = !this.host.environment.ZIROOM_DATA_DIR && this.file.endsWith('schedule.json');
    const suffix = createHash('sha256').update(this.file).digest('hex').slice(0, 6);
    return isUsual ? 'ziroom-mcp' : `ziroom-mcp-${suffix}`;
  }

  private registrationOf(record: ScheduleRecord): Registration {
    const scheduler = SCHEDULERS[this.host.platform] ?? inSystemd;
    return scheduler({ ...record, folder: dirname(this.file) }, this.host);
  }

  private filesOf(record: ScheduleRecord): FileToWrite[] {
    const own = { path: this.file, text: `${JSON.stringify(record, null, 2)}\n` };
    return [own, ...this.registrationOf(record).files];
  }

  private replaceFiles(
    old: ScheduleRecord | undefined,
    next: ScheduleRecord | undefined,
  ): Result<void, ScheduleFailure> {
    try {
      for (const { path } of old ? this.filesOf(old) : []) {
        rmSync(path, { force: true });
      }
      for (const file of next ? this.filesOf(next) : []) {
        writeFile(file);
      }
      return ok();
    } catch (error) {
      return err(
        createFailure('internal_error', { code: 'schedule_not_written', reason: firstLine(error) }),
      );
    }
  }

  private async isRegistered(registration: Registration): Promise<boolean> {
    return (await this.runAll(registration, [registration.query])).isOk();
  }

  private async runAll(
    { environment }: Registration,
    commands: readonly SchedulerCommand[],
  ): Promise<Result<void, ScheduleFailure>> {
    for (const { words, mayFail } of commands) {
      const end = await this.host.run(words, environment);
      if (end.kind === 'failed' && !mayFail) {
        return err(
          createFailure('internal_error', { code: 'scheduler_refused', words, reason: end.reason }),
        );
      }
    }
    return ok();
  }
}
