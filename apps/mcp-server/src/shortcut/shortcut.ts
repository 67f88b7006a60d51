// Makes, finds and removes the shortcuts that start the web app.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { firstLine } from '@ziroom/core';
import type { Host } from '../host.ts';
import type { Launcher } from './launcher.ts';
import { LINUX_LAUNCHER } from './linux.ts';
import { MACOS_LAUNCHER } from './macos.ts';
import { WINDOWS_LAUNCHER } from './windows.ts';

const LAUNCHERS: Partial<Record<NodeJS.Platform, Launcher>> = {
  win32: WINDOWS_LAUNCHER,
  darwin: MACOS_LAUNCHER,
};

export interface ShortcutRequest {
  readonly remove: boolean;
  readonly dryRun: boolean;
}

export type ShortcutOutcome =
  | { readonly file: string; readonly action: 'made' | 'removed' }
  | { readonly file: string; readonly action: 'refused'; readonly reason: string };

export interface FoundShortcut {
  readonly file: string;
  readonly command: readonly string[];
}

function launcherOf({ platform }: Host): Launcher {
  return LAUNCHERS[platform] ?? LINUX_LAUNCHER;
}

function writeShortcut(file: string, host: Host): void {
  const command = [host.node ?? 'node', host.script, 'app'];
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, launcherOf(host).write(command, host), { mode: 0o755 });
}

/** A file that is refused stops no other. */
export async function changeShortcuts(
  { remove, dryRun }: ShortcutRequest,
  host: Host,
): Promise<ShortcutOutcome[]> {
  const paths = await launcherOf(host).paths(host);
  const change = remove ? rmSync : (file: string) => writeShortcut(file, host);
  return (remove ? paths.filter(existsSync) : paths).map((file) => {
    try {
      if (!dryRun) {
        change(file);
      }
      return { file, action: remove ? 'removed' : 'made' };
    } catch (error) {
      return { file, action: 'refused', reason: firstLine(error) };
    }
  });
}

/** Those that are there, and can be read. */
export async function findShortcuts(host: Host): Promise<FoundShortcut[]> {
  const launcher = launcherOf(host);
  return (await launcher.paths(host)).flatMap((file) => {
    try {
      return { file, command: launcher.read(readFileSync(file)) };
    } catch {
      return [];
    }
  });
}
