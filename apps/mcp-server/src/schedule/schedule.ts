// Registers the watches' timetable with the system's scheduler, for this user.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { firstLine } from '@ziroom/core';
import type { ZiroomError } from '@ziroom/driver';
import type { Timetable } from '@ziroom/driver/schemas';
import { err, ok, type Result } from 'neverthrow';
import type { Host } from '../host.ts';
import { inLaunchd } from './launchd.ts';
import {
  readScheduleRecord,
  type ScheduleRecord,
  scheduleFile,
  settingsInForce,
  withMaskedSettings,
} from './schedule-file.ts';
import * as say from './schedule-sentences.ts';
import type { FileToWrite, Registration, Scheduler, SchedulerCommand } from './scheduler.ts';
import { inSystemd } from './systemd.ts';
import { inTaskScheduler } from './task-scheduler.ts';

const SCHEDULERS: Partial<Record<NodeJS.Platform, Scheduler>> = {
  win32: inTaskScheduler,
  darwin: inLaunchd,
};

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
  async problemsOf(record: ScheduleRecord): Promise<string[]> {
    const missing = record.command.slice(0, 2).filter((path) => !existsSync(path));
    const isRegistered =
      this.isAtHome(record) && (await this.isRegistered(this.registrationOf(record)));
    return isRegistered ? missing.map(say.programMoved) : [say.NOT_REGISTERED];
  }

  previewOn(timetable: Timetable): Result<Preview, ZiroomError> {
    return this.recordFor(timetable).map((record) => ({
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
  async turnOn(timetable: Timetable): Promise<Result<void, ZiroomError>> {
    const earlier = this.record();
    const record = this.recordFor(timetable);
    return record.isErr() ? err(record.error) : this.register(record.value, earlier);
  }

  /** Registers the schedule again, if its record has come here from another folder. */
  async followMove(): Promise<Result<void, ZiroomError>> {
    const moved = this.record();
    if (!moved || this.isAtHome(moved)) {
      return ok();
    }
    const settings = { ...moved.settings, ZIROOM_DATA_DIR: this.dataFolder };
    const record = this.recordFor(moved.timetable);
    return record.isErr() ? err(record.error) : this.register({ ...record.value, settings }, moved);
  }

  async turnOff(): Promise<Result<void, ZiroomError>> {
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

  /** Whether its runs use this folder. Names on Windows are not case-sensitive. */
  private isAtHome({ settings }: ScheduleRecord): boolean {
    return relative(settings.ZIROOM_DATA_DIR ?? '', this.dataFolder) === '';
  }

  private async register(
    record: ScheduleRecord,
    earlier: ScheduleRecord | undefined,
  ): Promise<Result<void, ZiroomError>> {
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

  private recordFor(timetable: Timetable): Result<ScheduleRecord, ZiroomError> {
    const { node, script, environment } = this.host;
    if (!node) {
      return err(say.NO_NODE);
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
  ): Result<void, ZiroomError> {
    try {
      for (const { path } of old ? this.filesOf(old) : []) {
        rmSync(path, { force: true });
      }
      for (const file of next ? this.filesOf(next) : []) {
        writeFile(file);
      }
      return ok();
    } catch (error) {
      return err(say.scheduleNotWritten(firstLine(error)));
    }
  }

  private async isRegistered(registration: Registration): Promise<boolean> {
    return (await this.runAll(registration, [registration.query])).isOk();
  }

  private async runAll(
    { environment }: Registration,
    commands: readonly SchedulerCommand[],
  ): Promise<Result<void, ZiroomError>> {
    for (const { words, mayFail } of commands) {
      const end = await this.host.run(words, environment);
      if (end.kind === 'failed' && !mayFail) {
        return err(say.schedulerRefused(words, end.reason));
      }
    }
    return ok();
  }
}
