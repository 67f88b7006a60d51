// Linux: a timer and its service, in the user's own manager.
import { join } from 'node:path';
import { clockTime, jitterMinutes, slotsOf } from '@ziroom/driver/schemas';
import type { Host } from '../host.ts';
import { type Registration, RUN_LIMIT_HOURS, type ScheduledJob } from './scheduler.ts';

/** systemd reads JSON's escapes, and expands `%` and `$` even between quotation marks. */
function quote(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : JSON.stringify(word).replace(/[%$]/g, '$&$&');
}

function serviceUnit({ command }: ScheduledJob): string {
  return `[Unit]
Description=Check the Ziroom watches and push what changed

[Service]
Type=oneshot
ExecStart=${command.map(quote).join(' ')}
TimeoutStartSec=${RUN_LIMIT_HOURS}h
`;
}

function timerUnit({ timetable }: ScheduledJob): string {
  const times = slotsOf(timetable).map((slot) => `OnCalendar=*-*-* ${clockTime(slot)}:00`);
  return `[Unit]
Description=Check the Ziroom watches every ${timetable.every_minutes} minutes

[Timer]
${times.join('\n')}
RandomizedDelaySec=${jitterMinutes(timetable)}min
Persistent=true

[Install]
WantedBy=timers.target
`;
}

export function inSystemd(job: ScheduledJob, { home, userId }: Host): Registration {
  const folder = join(home, '.config', 'systemd', 'user');
  const timer = `${job.name}.timer`;
  const systemctl = (...words: string[]): string[] => ['systemctl', '--user', ...words];
  return {
    scheduler: 'systemd',
    files: [
      { path: join(folder, `${job.name}.service`), text: serviceUnit(job) },
      { path: join(folder, timer), text: timerUnit(job) },
    ],
    register: [
      { words: systemctl('daemon-reload') },
      { words: systemctl('enable', '--now', timer) },
    ],
    query: { words: systemctl('is-enabled', timer) },
    remove: { words: systemctl('disable', '--now', timer) },
    environment: { XDG_RUNTIME_DIR: `/run/user/${userId}` },
  };
}
