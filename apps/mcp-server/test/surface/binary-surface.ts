// What the built binary offers, found by running it as its users do.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Member, Surface } from './record.ts';
import { type JsonSchema, schemaSurface } from './schema-surface.ts';

type Environment = Record<string, string>;

interface Binary {
  readonly file: string;
  readonly scratch: string;
  readonly env: Environment;
}

interface Ended {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

function run({ file, env }: Binary, args: string[], more: Environment = {}): Promise<Ended> {
  return new Promise((resolve) => {
    const options = { env: { ...env, ...more } };
    const child = execFile(process.execPath, [file, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end();
  });
}

function named(names: Iterable<string>): Member[] {
  return [...new Set(names)].map((name) => ({ name }));
}

/** They are `search_listings`'s arguments, and mean nothing to a watch. */
const UNLISTED_IN_WATCH = { rank_by: 'area', limit: 1, max_pages: 1 };

/** What `create_watch` takes without listing it counts as offered only if a call with it works. */
async function addUnlistedArguments(client: Client, surface: Surface): Promise<void> {
  const watch = { name: '家', city: '北京', filters: { area: ['通州'] }, ...UNLISTED_IN_WATCH };
  const { isError } = await client.callTool({ name: 'create_watch', arguments: watch });
  const ofSearch = surface.get('input search_listings') ?? [];
  if (!isError) {
    surface
      .get('input create_watch')
      ?.push(...ofSearch.filter(({ name }) => name in UNLISTED_IN_WATCH));
  }
}

async function toolsAndPrompts({ file, env }: Binary): Promise<Surface> {
  const client = new Client({ name: 'surface', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [file],
      env: { ...env, ZIROOM_TRANSPORT: 'stdio' },
      stderr: 'ignore',
    }),
  );
  try {
    const { tools } = await client.listTools();
    const { prompts } = await client.listPrompts();
    const surface: Surface = new Map(
      tools.flatMap(({ name, inputSchema, outputSchema }) => [
        ...schemaSurface(`input ${name}`, inputSchema as JsonSchema),
        ...schemaSurface(`output ${name}`, (outputSchema ?? {}) as JsonSchema),
      ]),
    );
    await addUnlistedArguments(client, surface);
    for (const prompt of prompts) {
      const members = prompt.arguments?.map(({ name, required }) => ({
        name,
        optional: !required,
      }));
      surface.set(`input prompt ${prompt.name}`, members ?? []);
    }
    return surface;
  } finally {
    await client.close();
  }
}

/** A flag's type is `value` or `switch`. Each alias is a member of its own. */
function flagsIn(help: string): Member[] {
  return [...help.matchAll(/^ {2}(-[\w-]+(?:, -[\w-]+)*)( [<[])?/gm)].flatMap(
    ([, list = '', takes]) => {
      const names = list.split(', ');
      const type = takes ? 'value' : 'switch';
      return names.map((name) => ({ name, optional: true, type }));
    },
  );
}

/** The arguments in a usage line, by position, since a caller never types their names. */
function positionalsIn(help: string): Member[] {
  const usage = help.split('\n')[0] ?? '';
  const words = usage.match(/[<[][^>\]]+/g)?.filter((word) => !/^\[(options|command)$/.test(word));
  return (words ?? []).map((word, index) => ({
    name: `argument${index + 1}`,
    optional: word.startsWith('['),
    type: word.endsWith('...') ? 'value|values' : 'value',
  }));
}

async function commands(binary: Binary, path: string[] = []): Promise<Surface> {
  const { stdout: help } = await run(binary, [...path, '--help']);
  const listed = /^Commands:\n((?: .*\n)*)/m.exec(help)?.[1] ?? '';
  const names = [...listed.matchAll(/^ {2}([a-z][\w|-]*)/gm)].flatMap(([, all = '']) =>
    all.split('|'),
  );
  const heading = ['input command ziroom-mcp', ...path].join(' ');
  const surface: Surface = new Map([[heading, [...positionalsIn(help), ...flagsIn(help)]]]);
  for (const name of names.filter((candidate) => candidate !== 'help')) {
    for (const [subheading, members] of await commands(binary, [...path, name])) {
      surface.set(subheading, members);
    }
  }
  return surface;
}

/**
 * The codes that the help lists, and the code of each ending that needs no browser to bring about.
 */
async function exitCodes(binary: Binary): Promise<Surface> {
  const notAPage = join(binary.scratch, 'not-a-listing.html');
  writeFileSync(notAPage, '<title>other</title><p>Something else</p>');
  const listing = ['detail', 'https://wh.ziroom.com/x/1.html'];
  const search = ['search', '--city', '武汉', '--max-pages', '1'];
  const noBrowser = {
    ZIROOM_BACKEND: 'playwright',
    ZIROOM_CHROME_PATH: join(binary.scratch, 'none'),
  };
  const endings: Record<string, [string[], Environment?]> = {
    done: [search],
    nothing_found: [listing],
    bad_argument: [['search', '--no-such-flag']],
    bad_setting: [search, { ZIROOM_BACKEND: 'no-such-backend' }],
    partly_done: [[...search, '--orientation', '南,上']],
    unreadable_page: [['detail', '--html', notAPage]],
    no_browser: [listing, noBrowser],
    unusable_data_folder: [
      ['watch', 'add', 'a', '--city', '武汉', '--max-rent', '900'],
      { ZIROOM_DATA_DIR: notAPage },
    ],
  };
  const members: Member[] = [];
  for (const [name, [args, env]] of Object.entries(endings)) {
    members.push({ name, values: [String((await run(binary, args, env)).code)] });
  }
  const { stdout: help } = await run(binary, ['--help']);
  const listed = help.match(/(?<= {2})\d+(?= {2})/g) ?? [];
  return new Map([
    ['exit codes in the help', named(listed.sort())],
    ['exit codes by cause', members],
  ]);
}

const REPORT_READS = `
  process.env = new Proxy(process.env, {
    get(variables, name) {
      process.stderr.write('reads ' + String(name) + '\\n');
      return variables[name];
    },
  });`;

/**
 * The variables that the server reads as it starts. A name that is only mentioned does not count.
 */
async function settings(binary: Binary): Promise<Surface> {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(REPORT_READS)}`;
  const { stderr } = await run(binary, [], { NODE_OPTIONS });
  const names = stderr.match(/(?<=^reads )ZIROOM_\w+/gm) ?? [];
  return new Map([['settings', named(names.sort())]]);
}

async function answersPing(url: string): Promise<boolean> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' }),
  });
  return (await response.text()).includes('"result"');
}

/** The route that the server announces, if it answers there. */
async function routes({ file, env }: Binary): Promise<Surface> {
  const http = { ZIROOM_TRANSPORT: 'streamable-http', ZIROOM_HOST: '127.0.0.1', ZIROOM_PORT: '0' };
  const server = spawn(process.execPath, [file], { env: { ...env, ...http } });
  const ended = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stderr)) {
      const [url, path = ''] = /http:\/\/127\.0\.0\.1:\d+(\/[\w/]*)/.exec(line) ?? [];
      if (url) {
        return new Map([['routes for POST', named((await answersPing(url)) ? [path] : [])]]);
      }
    }
    return new Map();
  } finally {
    server.kill();
    await ended;
  }
}

/** Runs the binary on the fake site, in a scratch home, with none of the developer's settings. */
export async function binarySurface(file: string): Promise<Surface> {
  const scratch = mkdtempSync(join(tmpdir(), 'ziroom-surface-'));
  const home = join(scratch, 'home');
  mkdirSync(home);
  const env = {
    SYSTEMROOT: process.env.SYSTEMROOT ?? '',
    HOME: home,
    USERPROFILE: home,
    LC_ALL: 'en_US.UTF-8',
    ZIROOM_BACKEND: 'fake',
    ZIROOM_DATA_DIR: join(scratch, 'data'),
  };
  const readers = [toolsAndPrompts, commands, exitCodes, settings, routes];
  try {
    const parts = await Promise.all(readers.map((read) => read({ file, scratch, env })));
    return new Map(parts.flatMap((part) => [...part]));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
