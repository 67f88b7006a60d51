// Every command in the manual's `sh` blocks and in the help, with the arguments that a POSIX shell
// and PowerShell make of it. A block for one system alone is marked `bash`, `powershell` or `bat`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { BINARY, ROOT } from '../lib/mcp.ts';

export interface DocumentedCommand {
  readonly line: string;
  /** All that follows the program's name. */
  readonly tail: string;
  readonly inSh: string;
  readonly inPowerShell: string;
}

const WITH_EXAMPLES = [
  'search',
  'detail',
  'compare',
  'market',
  'commute',
  'mark',
  'watch add',
  'alerts add',
];

function linesInManual(): string[] {
  const docs = readdirSync(join(ROOT, 'docs')).map((name) => join('docs', name));
  return ['README.md', 'README.zh-CN.md', 'skills/ziroom/SKILL.md', ...docs]
    .filter((name) => name.endsWith('.md'))
    .flatMap((name) => [...readFileSync(join(ROOT, name), 'utf8').matchAll(/```sh\n(.*?)```/gs)])
    .flatMap(([, block = '']) => block.split('\n'));
}

async function linesInHelp(): Promise<string[]> {
  const lines: string[] = [];
  for (const command of WITH_EXAMPLES) {
    const { stdout } = await execa`${process.execPath} ${BINARY} ${command.split(' ')} --help`;
    lines.push(...stdout.split('\n').filter((line) => line.startsWith('  ziroom-mcp ')));
  }
  return lines;
}

export async function readDocumentedCommands(
  powerShell: string,
  scratch: string,
): Promise<DocumentedCommand[]> {
  const typed = [...linesInManual(), ...(await linesInHelp())].map((line) => line.trim());
  const lines = [...new Set(typed)].filter(Boolean);
  // A line that starts with a variable has no program's name to take off, and fails in every shell.
  const tails = lines.map((line) => line.replace(/^[\w.-]+( |$)/, ''));
  const echo = join(scratch, 'echo.mjs');
  writeFileSync(echo, 'console.log(JSON.stringify(process.argv.slice(2)))');
  const run = execa({ cwd: scratch, env: { HOME: scratch }, lines: true });

  const { stdout: inSh } =
    await run`sh -c ${tails.map((tail) => `node ${echo} ${tail}`).join('\n')}`;
  // As npm's own shim passes them on.
  const script = [
    `function program { & node ${echo} $args }`,
    ...tails.map((tail) => `program ${tail}`),
  ];
  writeFileSync(join(scratch, 'commands.ps1'), script.join('\n'));
  const { stdout: inPowerShell } = await run({
    env: { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' },
  })`${powerShell} -NoProfile -File commands.ps1`;

  return lines.map((line, index) => ({
    line,
    tail: tails[index] ?? '',
    inSh: inSh[index] ?? '',
    inPowerShell: inPowerShell[index] ?? '',
  }));
}
