// pnpm check:windows runs the packed program under Wine, with a Windows Node from conda-forge.
// It needs Linux, with wine and micromamba.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { ROOT } from '../lib/mcp.ts';
import { asUserIn, inCheckout, USER_ENVIRONMENT } from '../lib/outside.ts';
import { readDocumentedCommands } from './documented-commands.ts';

/** An MCP client has to run inside Wine too, so these go along. Node runs them as they are. */
const CARRIED = ['windows/in-wine.ts', 'lib/checks.ts', 'lib/mcp.ts'];

const scratch = mkdtempSync(join(tmpdir(), 'ziroom-windows-'));
const prefix = join(scratch, 'wine');
const folder = join(prefix, 'drive_c', '自如 找房');
const node = join(prefix, 'drive_c', 'Program Files', 'nodejs');
const inWine = execa({
  extendEnv: false,
  env: {
    PATH: USER_ENVIRONMENT.PATH,
    HOME: scratch,
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=;winemenubuilder.exe=',
    WINEPATH: 'C:\\Program Files\\nodejs',
    LC_ALL: 'C.UTF-8',
  },
  stdio: 'ignore',
  timeout: 600_000,
});

async function prepareWindows(): Promise<void> {
  await inWine`wineboot -i`;
  await inWine`wine reg add ${'HKCU\\Software\\Wine'} /v Version /d win10 /f`;
  const fromConda = asUserIn(scratch);
  await fromConda`micromamba create -y -q -p ${join(scratch, 'node')} --platform win-64 -c conda-forge nodejs=22`;
  await fromConda`micromamba create -y -q -p ${join(scratch, 'pwsh')} -c conda-forge powershell`;
  mkdirSync(node, { recursive: true });
  copyFileSync(join(scratch, 'node', 'node.exe'), join(node, 'node.exe'));
}

/** Without libsql, which this Node must not need. */
async function installProgram(): Promise<void> {
  const tarball = join(scratch, 'server.tgz');
  await inCheckout()`pnpm -C apps/mcp-server pack --out ${tarball}`;
  for (const name of CARRIED) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    copyFileSync(join(ROOT, 'scripts', name), join(folder, name));
  }
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const packages = [tarball, '@modelcontextprotocol/sdk@1'];
  await asUserIn(folder)`npm i --os=win32 --cpu=x64 --omit=optional ${packages}`;
}

try {
  await prepareWindows();
  await installProgram();
  const commands = await readDocumentedCommands(join(scratch, 'pwsh', 'bin', 'pwsh'), scratch);
  writeFileSync(join(folder, 'commands.json'), JSON.stringify(commands));
  // Under Wine, Node's standard streams must be files.
  const log = join(scratch, 'log');
  const script = '"$@" < /dev/null > "$0" 2>&1';
  const flags = ['--experimental-strip-types', '--no-warnings', 'windows/in-wine.ts'];
  const { failed } = await inWine({
    cwd: folder,
    reject: false,
  })`sh -c ${script} ${log} wine ${join(node, 'node.exe')} ${flags}`;
  process.stdout.write(readFileSync(log));
  process.exitCode = failed ? 1 : 0;
} finally {
  await inWine({ reject: false })`wineserver -k`;
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
