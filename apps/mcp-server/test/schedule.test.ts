import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { timetableSchema } from '@ziroom/driver/schemas';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { parse as parsePlist } from 'plist';
import { expect, test } from 'vitest';
import { sayIn } from '../src/messages/index.ts';
import { Schedule } from '../src/schedule/schedule.ts';
import { scratchFolder } from './binary.ts';
import { pretendHost } from './host.ts';

const say = sayIn('en');
const USUAL = timetableSchema.parse({});

function scheduleOn(platform, own = {}) {
  const dataFolder = join(scratchFolder(), "张 三 & 50%n $HOME's");
  const host = pretendHost({ platform, ...own });
  const file = join(dataFolder, 'alerts', 'schedule.json');
  return { host, dataFolder, file, schedule: new Schedule(dataFolder, host) };
}

test('the Windows task is UTF-16 XML that runs on battery, with no console window', async () => {
  const node = 'C:\\Program Files\\nodejs\\node.exe';
  const { host, file, schedule } = scheduleOn('win32', {
    node,
    environment: { SYSTEMROOT: 'D:\\Win' },
  });
  (await schedule.turnOn(USUAL))._unsafeUnwrap();
  const [[program, ...args]] = host.ran;
  expect([program, args.toSpliced(4, 1)]).toEqual([
    'D:\\Win\\System32\\schtasks.exe',
    ['/Create', '/TN', 'ziroom-mcp', '/XML', '/F'],
  ]);
  const bytes = readFileSync(args[4]);
  const xml = bytes.subarray(2).toString('utf16le');
  expect([[...bytes.subarray(0, 2)], XMLValidator.validate(xml)]).toEqual([[0xff, 0xfe], true]);
  expect(new XMLParser({ htmlEntities: true }).parse(xml).Task).toMatchObject({
    Triggers: {
      CalendarTrigger: {
        StartBoundary: '2020-01-01T08:00:00',
        Repetition: { Interval: 'PT30M', Duration: 'PT900M' },
        RandomDelay: 'PT5M',
      },
    },
    Principals: { Principal: { LogonType: 'InteractiveToken' } },
    Settings: {
      DisallowStartIfOnBatteries: false,
      StopIfGoingOnBatteries: false,
      MultipleInstancesPolicy: 'IgnoreNew',
      Priority: 4,
    },
    Actions: {
      Exec: {
        Command: 'D:\\Win\\System32\\conhost.exe',
        Arguments: `--headless "${node}" "${host.script}" watch run --scheduled "${file}"`,
      },
    },
  });
});

test('the launchd agent has a calendar of the day, off the hour', async () => {
  const { host, file, schedule } = scheduleOn('darwin');
  host.refuses = (words) => words.includes('bootout');
  (await schedule.turnOn(USUAL))._unsafeUnwrap();
  const path = join(host.home, 'Library', 'LaunchAgents', 'ziroom-mcp.plist');
  const {
    Label,
    ProgramArguments,
    StartCalendarInterval: times,
    ...others
  } = parsePlist(readFileSync(path, 'utf8'));
  const log = join(host.home, 'Library', 'Logs', 'ziroom-mcp.log');
  expect(others).toEqual({
    ProcessType: 'Interactive',
    StandardOutPath: log,
    StandardErrorPath: log,
  });
  expect([Label, ProgramArguments]).toEqual([
    'ziroom-mcp',
    [host.node, host.script, 'watch', 'run', '--scheduled', file],
  ]);
  expect([times.length, times[0].Hour, times.at(-1).Hour]).toEqual([30, 8, 22]);
  expect(times.filter(({ Minute }) => Minute % 30 === 0)).toEqual([]);
  expect(host.ran.at(-1)).toEqual(['/bin/launchctl', 'bootstrap', 'gui/1000', path]);
});

const noSystemd = spawnSync('systemd-analyze', ['--version']).status !== 0;
if (noSystemd && process.env.CI) {
  throw new Error('CI needs systemd-analyze');
}
if (noSystemd) {
  console.warn('SKIPPED: the test that needs systemd-analyze, since there is none');
}

test.skipIf(noSystemd)('systemd reads the units, with their odd path and their times', async () => {
  const { host, file, schedule } = scheduleOn('linux');
  (await schedule.turnOn({ every_minutes: 45, from: '21:30', until: '00:30' }))._unsafeUnwrap();
  const units = ['timer', 'service'].map((kind) =>
    join(host.home, '.config/systemd/user', `ziroom-mcp.${kind}`),
  );
  const verify = (env) =>
    spawnSync('systemd-analyze', ['verify', '--man=no', ...units], {
      encoding: 'utf8',
      env: { ...process.env, ...env },
    });
  const { status, stderr } = verify({});
  expect([status, stderr.split('\n').filter((line) => line.includes('ziroom'))]).toEqual([0, []]);
  const { stdout: dump } = verify({ SYSTEMD_LOG_LEVEL: 'debug' });
  expect(dump.match(/(?<=OnCalendar: \S+ )\S+/g).sort()).toEqual([
    '21:30:00',
    '22:15:00',
    '23:00:00',
    '23:45:00',
  ]);
  // It keeps `$$` until it starts the command.
  expect(dump.replaceAll('\\', '').replace('$$', '$')).toContain(file.slice(file.indexOf(' & ')));
  expect(host.ran.at(-1)).toEqual(['systemctl', '--user', 'enable', '--now', 'ziroom-mcp.timer']);
});

test('the settings in force are carried, and a preview masks their secrets and writes nothing', async () => {
  const environment = {
    ZIROOM_PROXY: 'http://me:hunter2@127.0.0.1:8080',
    ZIROOM_CHROME_PATH: '"chrome"',
    ZIROOM_AUTH_TOKEN: 'token',
    ZIROOM_AMAP_KEY: 'hunter2',
    ZIROOM_LANG: 'zh',
    DISPLAY: ':1',
    EDITOR: 'vi',
  };
  const { host, dataFolder, schedule } = scheduleOn('linux', { environment });
  const preview = JSON.stringify(schedule.previewOn(USUAL)._unsafeUnwrap());
  expect([preview.includes('127.0.0.1:8080'), preview.includes('hunter2')]).toEqual([true, false]);
  expect([existsSync(dataFolder), readdirSync(host.home), host.ran]).toEqual([false, [], []]);
  await schedule.turnOn(USUAL);
  expect(schedule.record().settings).toEqual({
    ZIROOM_PROXY: environment.ZIROOM_PROXY,
    ZIROOM_CHROME_PATH: join(process.cwd(), 'chrome'),
    ZIROOM_DATA_DIR: dataFolder,
    ZIROOM_LANG: 'zh',
    DISPLAY: ':1',
  });
});

test('a refusal leaves the schedule as it was, and one that has gone is noticed', async () => {
  const { host, schedule } = scheduleOn('linux');
  const units = () => readdirSync(join(host.home, '.config/systemd/user'));
  host.refuses = () => true;
  expect(say((await schedule.turnOn(USUAL))._unsafeUnwrapErr().note)).toContain('watch run');
  expect([schedule.record(), units()]).toEqual([undefined, []]);

  host.refuses = () => false;
  await schedule.turnOn(USUAL);
  host.refuses = (words) => !words.includes('is-enabled');
  expect([
    (await schedule.turnOn({ ...USUAL, every_minutes: 60 })).isErr(),
    (await schedule.turnOff()).isErr(),
  ]).toEqual([true, true]);
  expect([schedule.record().timetable, await schedule.problemsOf(schedule.record())]).toEqual([
    USUAL,
    [],
  ]);

  host.refuses = () => true;
  expect((await schedule.problemsOf(schedule.record())).map(say)).toEqual([
    expect.stringContaining('no longer has'),
  ]);
  expect([(await schedule.turnOff()).isOk(), schedule.record(), units()]).toEqual([
    true,
    undefined,
    [],
  ]);
});

test('with no Node to run, it says so', async () => {
  const { schedule } = scheduleOn('darwin', { node: undefined });
  expect(say((await schedule.turnOn(USUAL))._unsafeUnwrapErr().note)).toContain('nodejs.org');
});
