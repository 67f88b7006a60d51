import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { timetableSchema } from '@ziroom/driver/schemas';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { alertStateView } from '../src/cli/alert-views.ts';
import { checkInstallation } from '../src/cli/doctor-installation.ts';
import { Schedule } from '../src/schedule/schedule.ts';
import { configureClients } from '../src/setup/configure.ts';
import { changeShortcuts } from '../src/shortcut/shortcut.ts';
import { run, scratchFolder } from './binary.ts';
import { inProcess } from './clients.ts';
import { pretendHost, putFile } from './host.ts';

const MAKE = { remove: false, dryRun: false };
const entryOf = (ziroom) => JSON.stringify({ mcpServers: { ziroom } });

beforeEach(() => {
  vi.stubEnv('ZIROOM_LANG', 'en');
  onTestFinished(() => void vi.unstubAllEnvs());
});

test.each(['node', 'script'])(
  'all that starts the program fails once its %s is gone',
  async (part) => {
    const host = pretendHost({ script: putFile(join(scratchFolder(), 'main.js')) });
    const data = scratchFolder();
    expect(await checkInstallation(data, host)).toEqual([]);
    configureClients({ ...MAKE, names: ['cursor', 'codex'] }, host);
    await new Schedule(data, host).turnOn(timetableSchema.parse({}));
    await changeShortcuts(MAKE, host);
    const checks = ['client', 'client', 'schedule', 'shortcut'];
    expect(await checkInstallation(data, host)).toEqual(
      checks.map((check) => ({ check, passed: true, reason: expect.any(String) })),
    );
    rmSync(host[part]);
    const reason = expect.stringContaining(`${host[part]}, which is no longer there`);
    expect(await checkInstallation(data, host)).toEqual(
      checks.map((check) => ({ check, passed: false, reason })),
    );
  },
);

const verdict = (passed, reason, rest = {}) => [
  { check: 'client', passed, reason: expect.stringMatching(reason), ...rest },
];
const INFO = { informational: true };

test.each([
  [
    'a byte order mark',
    `\ufeff${entryOf({ command: 'node' })}`,
    verdict(false, /byte order mark.*setup claude-desktop/),
  ],
  ['a comment', `// mine\n${entryOf({ command: 'node' })}`, verdict(false, /comments/)],
  ['a syntax error', '{"mcpServers":{"ziroom":', verdict(false, /syntax error/)],
  [
    'an entry that is off',
    entryOf({ command: 'node', disabled: true }),
    verdict(true, /switched off/, INFO),
  ],
  [
    'a switch of cmd',
    entryOf({ command: 'cmd', args: ['/c', 'ziroom-mcp'] }),
    verdict(true, /is there/),
  ],
  [
    'a path in a container',
    entryOf({ command: 'docker', args: ['run', '/app/x.js'] }),
    verdict(true, /is there/),
  ],
  ['a URL', entryOf({ url: 'https://a.test' }), []],
  ['no entry of ours', '// mine\n{"mcpServers":{"a":{"command":"/gone"}}}', []],
])("Claude's file with %s", async (_, text, findings) => {
  const host = pretendHost();
  putFile(join(host.home, '.config/Claude/claude_desktop_config.json'), text);
  expect(await checkInstallation(scratchFolder(), host)).toEqual(findings);
});

test('an entry that names a version of Node is told of before the upgrade', async () => {
  const host = pretendHost();
  putFile(join(host.home, 'opt/node/bin/node'));
  const command = putFile(join(host.home, 'Cellar/node/24.0.0/bin/node'));
  putFile(join(host.home, '.cursor/mcp.json'), entryOf({ command, args: [host.script] }));
  expect(await checkInstallation(scratchFolder(), host)).toEqual(
    verdict(true, /24\.0\.0.*an upgrade may delete.*setup cursor/, INFO),
  );
});

test('a schedule whose Node is gone is not said to be on', async () => {
  const host = pretendHost();
  const { call } = await inProcess({}, { dataDir: scratchFolder() }, host);
  expect(alertStateView(await call('set_alerts', { schedule: 'on' }))).toMatchObject({
    code: 0,
    text: expect.stringContaining('The schedule is on'),
  });
  rmSync(host.node);
  const state = await call('set_alerts');
  expect(state).not.toHaveProperty('next_run_at');
  expect(alertStateView(state)).toMatchObject({
    code: 3,
    text: expect.stringMatching(/^The schedule is set, but cannot run/),
    notes: expect.arrayContaining([expect.stringContaining(host.node)]),
  });
});

test('doctor prints such a finding first, and exits with 3 if the site is well', async () => {
  const home = scratchFolder();
  putFile(join(home, '.cursor/mcp.json'), entryOf({ command: join(home, 'node') }));
  expect(await run(['doctor'], { HOME: home, USERPROFILE: home })).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/^FAIL {2}client .*no longer there.*passed, 1 failed\n$/s),
  });
});
