// The MCP clients that we know, and where each keeps its settings.

import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Host, roamingFolder } from '../host.ts';
import type { ToolSetName } from '../tools/tool-sets.ts';
import type { ConfigFormat } from './config-format.ts';
import { jsonConfig } from './json-config.ts';
import { TOML_CONFIG } from './toml-config.ts';

export interface ConfigFile {
  readonly path: string;
  readonly isInstalled: boolean;
  /** A file that this one hides once it exists, and so starts as a copy of. */
  readonly hides?: string;
}

export interface Client {
  readonly name: string;
  readonly format: ConfigFormat;
  /** Its entries say `"type": "stdio"`. */
  readonly namesTransport?: boolean;
  readonly splitsCommandAtSpaces?: boolean;
  /** For a client that cannot take all the tools. The user's own ZIROOM_TOOLS overrides it. */
  readonly toolSet?: ToolSetName;
  files(host: Host): ConfigFile[];
}

export const CHERRY_STUDIO = 'cherry-studio';

function applicationsFolder(host: Host): string {
  const { platform, home, environment } = host;
  if (platform === 'win32') {
    return roamingFolder(host);
  }
  if (platform === 'darwin') {
    return join(home, 'Library', 'Application Support');
  }
  return environment.XDG_CONFIG_HOME || join(home, '.config');
}

/** A client counts as installed once it has made its folder. */
function fileIn(folder: string, ...names: string[]): ConfigFile {
  return { path: join(folder, ...names), isInstalled: existsSync(folder) };
}

function claudePackages({ platform, home, environment }: Host): string[] {
  const folder = join(environment.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'Packages');
  if (platform !== 'win32' || !existsSync(folder)) {
    return [];
  }
  const names = readdirSync(folder).filter((name) => /^Claude_/i.test(name));
  return names.map((name) => join(folder, name));
}

/**
 * As an MSIX package, it has a copy of the roaming folder to itself, and may ignore the real one.
 */
function claudeDesktopFiles(host: Host): ConfigFile[] {
  const name = 'claude_desktop_config.json';
  const usual = fileIn(join(applicationsFolder(host), 'Claude'), name);
  const packaged = claudePackages(host).map((folder) => ({
    ...fileIn(folder, 'LocalCache', 'Roaming', 'Claude', name),
    hides: usual.path,
  }));
  return [usual, ...packaged];
}

function claudeCodeFiles({ home, environment }: Host): ConfigFile[] {
  const path = join(environment.CLAUDE_CONFIG_DIR || home, '.claude.json');
  return [{ path, isInstalled: existsSync(path) || existsSync(join(dirname(path), '.claude')) }];
}

/** Antigravity keeps its own folders in Gemini CLI's. */
function namesInGeminiFolder({ home }: Host): { antigravity: string[]; others: string[] } {
  const folder = join(home, '.gemini');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const isAntigravitys = (name: string): boolean => /^(antigravity|config$)/.test(name);
  return {
    antigravity: names.filter(isAntigravitys),
    // Both read GEMINI.md.
    others: names.filter((name) => !isAntigravitys(name) && !/^(GEMINI\.md$|\.)/.test(name)),
  };
}

function geminiFiles(host: Host): ConfigFile[] {
  const file = fileIn(join(host.home, '.gemini'), 'settings.json');
  const { antigravity, others } = namesInGeminiFolder(host);
  return [antigravity.length > 0 ? { ...file, isInstalled: others.length > 0 } : file];
}

function antigravityFiles(host: Host): ConfigFile[] {
  const path = join(host.home, '.gemini', 'config', 'mcp_config.json');
  return [{ path, isInstalled: namesInGeminiFolder(host).antigravity.length > 0 }];
}

const AS_IN_EDITORS = { comments: true, trailingCommas: true };
const PLAIN = jsonConfig('mcpServers', { comments: false, trailingCommas: false });
const COMMENTED = jsonConfig('mcpServers', { comments: true, trailingCommas: false });
const LENIENT = jsonConfig('mcpServers', AS_IN_EDITORS);

export const CLIENTS: readonly Client[] = [
  { name: 'claude-desktop', format: PLAIN, files: claudeDesktopFiles },
  { name: 'claude-code', format: PLAIN, namesTransport: true, files: claudeCodeFiles },
  {
    name: 'cursor',
    format: LENIENT,
    files: ({ home }) => [fileIn(join(home, '.cursor'), 'mcp.json')],
  },
  {
    name: 'vscode',
    format: jsonConfig('servers', AS_IN_EDITORS),
    namesTransport: true,
    files: (host) => [fileIn(join(applicationsFolder(host), 'Code'), 'User', 'mcp.json')],
  },
  {
    name: 'codex',
    format: TOML_CONFIG,
    files: ({ home, environment }) => [
      fileIn(environment.CODEX_HOME || join(home, '.codex'), 'config.toml'),
    ],
  },
  { name: 'gemini', format: COMMENTED, files: geminiFiles },
  { name: 'antigravity', format: PLAIN, files: antigravityFiles },
  {
    name: 'qwen',
    format: COMMENTED,
    files: ({ home }) => [fileIn(join(home, '.qwen'), 'settings.json')],
  },
  {
    name: 'trae',
    format: LENIENT,
    splitsCommandAtSpaces: true,
    // It is reported to drop the tools past 8,000 characters of description.
    toolSet: 'renter',
    files: (host) =>
      ['Trae', 'Trae CN'].map((edition) =>
        fileIn(join(applicationsFolder(host), edition), 'User', 'mcp.json'),
      ),
  },
];

export const CLIENT_NAMES: readonly string[] = [...CLIENTS.map(({ name }) => name), CHERRY_STUDIO];

export function hasCherryStudio(host: Host): boolean {
  return existsSync(join(applicationsFolder(host), 'CherryStudio'));
}

const OTHER_NAMES: Readonly<Record<string, string>> = {
  claude: 'claude-desktop',
  code: 'vscode',
  visualstudiocode: 'vscode',
  codexcli: 'codex',
  geminicli: 'gemini',
  googleantigravity: 'antigravity',
  qwencode: 'qwen',
  traecn: 'trae',
  cherry: CHERRY_STUDIO,
};

function findClientName(typed: string): string | undefined {
  const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const letters = lettersOf(typed);
  const other = Object.hasOwn(OTHER_NAMES, letters) ? OTHER_NAMES[letters] : undefined;
  return CLIENT_NAMES.find((name) => lettersOf(name) === letters) ?? other;
}

/** Reads names as people type them: `Claude Desktop`, with or without quotes, or `cursor，trae`. */
export function readClientNames(typed: readonly string[]): { names: string[]; unknown: string[] } {
  const words = typed
    .join(' ')
    .normalize('NFKC')
    .split(/[\s,、]+/)
    .filter(Boolean);
  const names = new Set<string>();
  const unknown: string[] = [];
  while (words.length > 0) {
    const length = [3, 2].find((count) => findClientName(words.slice(0, count).join(''))) ?? 1;
    const phrase = words.splice(0, length).join(' ');
    const name = findClientName(phrase);
    if (name) {
      names.add(name);
    } else {
      unknown.push(phrase);
    }
  }
  return { names: [...names], unknown };
}
