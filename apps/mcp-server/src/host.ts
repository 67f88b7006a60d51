// The computer that this program is on, as scheduling and set-up need it. Tests give their own.

import { execFile } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join, win32 } from 'node:path';
import { fileURLToPath } from 'node:url';
import { firstLine } from '@ziroom/core';

const PROGRAM_LIMIT_MS = 15_000;

export type Environment = Readonly<Record<string, string | undefined>>;

export type ProgramEnd =
  { readonly kind: 'succeeded' } | { readonly kind: 'failed'; readonly reason: string };

export interface Host {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly userId: number;
  readonly environment: Environment;
  /** The full path of Node. Absent inside an application that has none to lend. */
  readonly node?: string;
  /** The full path of this program's entry. */
  readonly script: string;
  /** Runs a program, with no shell. */
  run(command: readonly string[], environment?: Environment): Promise<ProgramEnd>;
}

/** The full path of one of Windows's own files. */
export function inSystem32(name: string, { environment }: Host): string {
  return win32.join(environment.SYSTEMROOT ?? 'C:\\Windows', 'System32', name);
}

/** Where applications on Windows keep a user's settings. */
export function roamingFolder({ home, environment }: Host): string {
  return environment.APPDATA || join(home, 'AppData', 'Roaming');
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** In Claude Desktop's own runtime, `process.execPath` is Claude. */
function findNode(): string | undefined {
  if (!process.versions.electron) {
    return process.execPath;
  }
  const name = process.platform === 'win32' ? 'node.exe' : 'node';
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/local/bin',
    '/opt/homebrew/bin',
  ];
  return folders
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, name))
    .find(isExecutable);
}

function runProgram(
  [program = '', ...args]: readonly string[],
  environment: Environment = {},
): Promise<ProgramEnd> {
  const options = {
    env: { ...environment, ...process.env },
    timeout: PROGRAM_LIMIT_MS,
    windowsHide: true,
  };
  return new Promise((resolve) => {
    execFile(program, args, options, (error, _, stderr) => {
      if (!error) {
        resolve({ kind: 'succeeded' });
        return;
      }
      // Windows's own programs write in the console's code page, which would show as noise.
      const said = process.platform === 'win32' ? '' : firstLine(stderr.trim());
      resolve({ kind: 'failed', reason: said || String(error.code ?? error.signal) });
    });
  });
}

export function thisHost(): Host {
  return {
    platform: process.platform,
    home: homedir(),
    userId: process.getuid?.() ?? 0,
    environment: process.env,
    node: findNode(),
    // The build puts every part of the program beside its entry.
    script: fileURLToPath(new URL('./main.js', import.meta.url)),
    run: runProgram,
  };
}
