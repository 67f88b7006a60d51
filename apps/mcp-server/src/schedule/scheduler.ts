import type { Timetable } from '@ziroom/driver/schemas';
import type { Host } from '../host.ts';

/** What a scheduler is asked to run. */
export interface ScheduledJob {
  /** Letters, digits and hyphens. */
  readonly name: string;
  /** The program and its arguments, with full paths. */
  readonly command: readonly string[];
  readonly timetable: Timetable;
  /** A folder of ours, for a file that the scheduler has no place for. */
  readonly folder: string;
}

export interface FileToWrite {
  readonly path: string;
  readonly text: string;
  /** Written as UTF-16LE with a byte order mark, in place of UTF-8. */
  readonly isUtf16?: boolean;
}

export interface SchedulerCommand {
  readonly words: readonly string[];
  /** It only clears away what may not be there. */
  readonly mayFail?: boolean;
}

/** All that it takes to register a job, to look for it, and to remove it. */
export interface Registration {
  readonly scheduler: 'Task Scheduler' | 'launchd' | 'systemd';
  readonly files: readonly FileToWrite[];
  /** Run once the files are written. */
  readonly register: readonly SchedulerCommand[];
  /** Succeeds if the job is registered. */
  readonly query: SchedulerCommand;
  /** Run before the files are removed. */
  readonly remove: SchedulerCommand;
  /** What these commands need, and an MCP client does not pass on. */
  readonly environment?: Readonly<Record<string, string>>;
}

export type Scheduler = (job: ScheduledJob, host: Host) => Registration;

/** A run that is stuck is ended after this, where the scheduler can do so. */
export const RUN_LIMIT_HOURS = 3;

export function escapeXml(text: string): string {
  return text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
