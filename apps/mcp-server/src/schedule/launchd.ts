// macOS. Unlike an interval, a calendar makes up for a run that was missed in sleep.
import { join } from 'node:path';
import { jitterMinutes, slotsOf } from '@ziroom/driver/schemas';
import type { Host } from '../host.ts';
import { escapeXml, type Registration, type ScheduledJob } from './scheduler.ts';

function calendarEntry(minutes: number): string {
  const hour = `<key>Hour</key><integer>${Math.floor(minutes / 60) % 24}</integer>`;
  return `    <dict>${hour}<key>Minute</key><integer>${minutes % 60}</integer></dict>`;
}

/** Of any other `ProcessType`, a job is throttled, and a slow browser is taken for a frozen one. */
function plist({ name, command, timetable }: ScheduledJob, log: string): string {
  // launchd has no jitter, so the whole timetable is put off by a few minutes.
  const delay = 1 + Math.floor(Math.random() * jitterMinutes(timetable));
  const entries = slotsOf(timetable).map((slot) => calendarEntry(slot + delay));
  const words = command.map((word) => `    <string>${escapeXml(word)}</string>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>
  <string>${name}</string>
  <key>ProgramArguments</key>
  <array>
${words.join('\n')}
  </array>
  <key>ProcessType</key>
  <string>Interactive</string>
  <key>StandardOutPath</key>
  <string>${escapeXml(log)}</string>
  <key>StandardErrorPath</key>
  <string>${escapeXml(log)}</string>
  <key>StartCalendarInterval</key>
  <array>
${entries.join('\n')}
  </array>
</dict>
</plist>
`;
}

export function inLaunchd(job: ScheduledJob, { home, userId }: Host): Registration {
  const path = join(home, 'Library', 'LaunchAgents', `${job.name}.plist`);
  const log = join(home, 'Library', 'Logs', `${job.name}.log`);
  const domain = `gui/${userId}`;
  const bootOut = ['/bin/launchctl', 'bootout', `${domain}/${job.name}`];
  return {
    scheduler: 'launchd',
    files: [{ path, text: plist(job, log) }],
    register: [
      { words: bootOut, mayFail: true },
      { words: ['/bin/launchctl', 'bootstrap', domain, path] },
    ],
    query: { words: ['/bin/launchctl', 'print', `${domain}/${job.name}`] },
    remove: { words: bootOut },
  };
}
