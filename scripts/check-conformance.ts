// The official MCP conformance scenarios that apply to any server. The others call tools and
// resources that only the suite's own sample server has, or need a capability that this one does
// not declare.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { BINARY } from './lib/mcp.ts';

const SCENARIOS = [
  'server-initialize',
  'ping',
  'tools-list',
  'prompts-list',
  'completion-complete',
  'dns-rebinding-protection',
];
// The suite needs Node 22, which the npm package "node" supplies.
const SUITE = [
  '-y',
  '-p',
  'node@22',
  '-p',
  '@modelcontextprotocol/conformance@0.1.16',
  'conformance',
];

const env = { ZIROOM_BACKEND: 'fake', ZIROOM_TRANSPORT: 'streamable-http', ZIROOM_PORT: '0' };
const server = execa(process.execPath, [BINARY], { env, reject: false });
let log = '';
while (!log.includes('/mcp')) {
  log += (await once(server.stderr, 'data'))[0];
}
const url = /http:\S+\/mcp/.exec(log)?.[0] ?? '';
const cwd = mkdtempSync(join(tmpdir(), 'ziroom-conformance-'));

let failed = 0;
for (const scenario of SCENARIOS) {
  const { exitCode, all } = await execa(
    'npx',
    [...SUITE, 'server', '--url', url, '--scenario', scenario],
    {
      cwd,
      all: true,
      reject: false,
    },
  );
  const passed = exitCode === 0 && /Passed: ([1-9]\d*)\/\1, 0 failed/.test(all);
  if (!passed) {
    failed += 1;
  }
  console.log(passed ? `ok    ${scenario}` : `FAIL  ${scenario}\n${all}`);
}
server.kill();
rmSync(cwd, { recursive: true, force: true });
console.log(`${SCENARIOS.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
