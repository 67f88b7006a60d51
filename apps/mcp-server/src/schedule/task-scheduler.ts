// Windows. Only a task made from XML can run on battery.
import { join } from 'node:path';
import { jitterMinutes, minutesInForce, slotsOf, type Timetable } from '@ziroom/driver/schemas';
import { type Host, inSystem32 } from '../host.ts';
import { escapeXml, type Registration, RUN_LIMIT_HOURS, type ScheduledJob } from './scheduler.ts';

/** By default a task is below normal, where a slow browser may be taken for a frozen one. */
const NORMAL_PRIORITY = 4;

function repetitionOf(timetable: Timetable): string {
  if (slotsOf(timetable).length === 1) {
    return '';
  }
  return `
      <Repetition>
        <Interval>PT${timetable.every_minutes}M</Interval>
        <Duration>PT${minutesInForce(timetable)}M</Duration>
        <StopAtDurationEnd>false</StopAtDurationEnd>
      </Repetition>`;
}

/** No path on Windows holds a quotation mark, and none of ours ends in a backslash. */
function quote(word: string): string {
  return /^[\w-]+$/.test(word) ? word : `"${word}"`;
}

/** `conhost --headless` gives the program a console without a window. */
function taskXml({ command, timetable }: ScheduledJob, conhost: string): string {
  return `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo>
    <Description>检查关注的自如房源，并把变化发到手机。关闭：ziroom-mcp watch schedule off</Description>
  </RegistrationInfo>
  <Triggers>
    <CalendarTrigger>${repetitionOf(timetable)}
      <StartBoundary>2020-01-01T${timetable.from}:00</StartBoundary>
      <Enabled>true</Enabled>
      <RandomDelay>PT${jitterMinutes(timetable)}M</RandomDelay>
      <ScheduleByDay>
        <DaysInterval>1</DaysInterval>
      </ScheduleByDay>
    </CalendarTrigger>
  </Triggers>
  <Principals>
    <Principal id="Author">
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
    <ExecutionTimeLimit>PT${RUN_LIMIT_HOURS}H</ExecutionTimeLimit>
    <Priority>${NORMAL_PRIORITY}</Priority>
  </Settings>
  <Actions Context="Author">
    <Exec>
      <Command>${escapeXml(conhost)}</Command>
      <Arguments>${escapeXml(['--headless', ...command].map(quote).join(' '))}</Arguments>
    </Exec>
  </Actions>
</Task>
`;
}

export function inTaskScheduler(job: ScheduledJob, host: Host): Registration {
  const schtasks = inSystem32('schtasks.exe', host);
  const path = join(job.folder, 'task.xml');
  return {
    scheduler: 'Task Scheduler',
    files: [{ path, text: taskXml(job, inSystem32('conhost.exe', host)), isUtf16: true }],
    register: [{ words: [schtasks, '/Create', '/TN', job.name, '/XML', path, '/F'] }],
    query: { words: [schtasks, '/Query', '/TN', job.name] },
    remove: { words: [schtasks, '/Delete', '/TN', job.name, '/F'] },
  };
}
