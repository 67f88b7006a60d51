// Runs every search and watch that the manual shows, through the built binary, on a loopback site
// of real Beijing rooms. They share one data folder, as a renter's commands do.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { WatchList } from '@ziroom/driver';
import { omitBy, uniq } from 'es-toolkit';
import { execa } from 'execa';
import { runChecks } from './lib/checks.ts';
import { readManual } from './lib/manual.ts';
import { BINARY, ROOT } from './lib/mcp.ts';

interface Site {
  /** The settings that point the program at it. */
  readonly env: Record<string, string>;
  close(): void;
}

const BEIJING = join(ROOT, '..', 'shared', 'acceptance', 'beijing.mjs');
const FIRST_PAGES = ['README.md', 'README.zh-CN.md', 'docs/guide.zh-CN.md'];
/** A line of a code block, or a span of code. It captures all that follows the program's name. */
const SEARCH_OR_WATCH = /(?:^|`)ziroom-mcp ((?:search|watch) [^`\r\n]+)/gm;
const HANGS_AFTER_MS = 600_000;

function commandsIn(text = ''): string[] {
  return [...text.matchAll(SEARCH_OR_WATCH)].map(([, command = '']) => command);
}

/** The same command, kept from this computer's desktop and scheduler. */
function contained(command: string): string {
  return command
    .replace(' --open', command.includes(' -o ') ? '' : ' -o opened.html')
    .replace(/^watch schedule (on|off)/, '$& --dry-run');
}

async function checkManual(site: Site, home: string): Promise<void> {
  const inherited = omitBy(process.env, (_, name) => /^(ZIROOM|XDG)_/.test(`${name}`));
  const env = { ...inherited, ...site.env, HOME: home, USERPROFILE: home };
  const run = async (command: string): Promise<string> => {
    const line = `"${process.execPath}" "${BINARY}" ${command} --quiet`;
    const options = { cwd: home, env, extendEnv: false, shell: true, timeout: HANGS_AFTER_MS };
    return (await execa(line, { ...options, stdin: 'ignore' })).stdout;
  };

  const manual = readManual();
  const commands = uniq([...manual.values()].flatMap((text) => commandsIn(text)));
  // A search exits with 0 only if it has found rooms and proven them the best.
  const succeeds = (command: string) => async (): Promise<void> => {
    await run(contained(command));
  };
  await runChecks({
    'the READMEs and the guide each show a search and a watch': () => {
      for (const page of FIRST_PAGES) {
        const shown = commandsIn(manual.get(page)).join('\n');
        assert.match(shown, /^search --city/m, `${page} shows no search`);
        assert.match(shown, /^watch add/m, `${page} shows no watch`);
      }
    },
    ...Object.fromEntries(commands.map((command) => [command, succeeds(command)])),
    'each watch sees rooms, and has no problem': async () => {
      const { watches }: WatchList = JSON.parse(await run('watch list --json'));
      assert.notEqual(watches.length, 0, 'No watch was made');
      for (const { name, listings, problems = [] } of watches) {
        assert.notEqual(listings, 0, `${name} sees no room`);
        assert.deepEqual(problems, [], `${name} has problems: ${problems.join(', ')}`);
      }
    },
  });
}

if (existsSync(BEIJING)) {
  const { startBeijing } = await import(pathToFileURL(BEIJING).href);
  const site: Site = await startBeijing();
  const home = mkdtempSync(join(tmpdir(), 'ziroom-manual-'));
  try {
    await checkManual(site, home);
  } finally {
    site.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
} else if (process.env.CI) {
  throw new Error('CI needs the Beijing rooms in ../shared/acceptance');
} else {
  console.warn("SKIPPED: the manual's commands, since ../shared/acceptance is missing");
}
