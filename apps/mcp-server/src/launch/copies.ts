// Copies of Node and of this program, for when they are in no place that lasts.
import { constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { copyFile, cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { firstLine } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import stubbornFs from 'stubborn-fs';
import manifest from '../../package.json' with { type: 'json' };
import type { Host } from '../host.ts';
import type { LaunchNote } from '../messages/launch.ts';

/** A virus scanner may have the new files open for a while. */
const rename = stubbornFs.retry.rename({ timeout: 5000 });

interface Manifest {
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
}

/** Not in the data folder, which a setting may move, and which users back up. */
function copiesFolder({ home }: Host): string {
  return join(home, '.ziroom-mcp-program');
}

export function copiedNode(host: Host): string {
  return join(copiesFolder(host), host.platform === 'win32' ? 'node.exe' : 'node');
}

export function copiedScript(host: Host): string {
  return join(copiesFolder(host), 'ziroom-mcp', 'dist', 'main.js');
}

/** The entry names the other parts by the hashes of their contents, so it stands for them all. */
export function isSameBuild(script: string, other: string): boolean {
  return [script, other].every(existsSync) && readFileSync(script).equals(readFileSync(other));
}

/** As Node would find it from a module in `folder`. */
function findPackage(name: string, folder: string): string | undefined {
  const path = join(folder, 'node_modules', name);
  if (existsSync(path)) {
    return realpathSync(path);
  }
  return dirname(folder) === folder ? undefined : findPackage(name, dirname(folder));
}

/** Each goes under the package that needs it, unless it is one of those `above` that package. */
async function copyDependencies(
  of: Manifest,
  from: string,
  to: string,
  above: string[] = [],
): Promise<void> {
  for (const name of Object.keys({ ...of.dependencies, ...of.optionalDependencies })) {
    const source = findPackage(name, from);
    if (!source || above.includes(source)) {
      continue;
    }
    const target = join(to, 'node_modules', name);
    const filter = (path: string): boolean => basename(path) !== 'node_modules';
    await cp(source, target, { recursive: true, dereference: true, filter });
    const own: Manifest = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
    await copyDependencies(own, source, target, [...above, source]);
  }
}

/** What is there stays whole until its successor is, and also if Windows will not let go of it. */
async function replace(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const [draft, former] = [`${path}.${process.pid}.tmp`, `${path}.old`];
  const remove = (at: string): Promise<void> => rm(at, { recursive: true, force: true });
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await write(draft);
    await remove(former);
    if (existsSync(path)) {
      await rename(path, former);
    }
    await rename(draft, path);
  } finally {
    await remove(draft);
  }
  // Windows lets a running program be renamed, but not deleted. The next copy clears it away.
  await remove(former).catch(() => undefined);
}

async function copyNode(node: string, copy: string): Promise<void> {
  const isThere = existsSync(copy) && statSync(copy).size === statSync(node).size;
  if (!isThere) {
    await replace(copy, (draft) => copyFile(node, draft, constants.COPYFILE_FICLONE));
  }
}

async function copyProgram(script: string, copy: string): Promise<void> {
  if (isSameBuild(script, copy)) {
    return;
  }
  await replace(dirname(dirname(copy)), async (draft) => {
    await cp(dirname(script), join(draft, 'dist'), { recursive: true });
    await writeFile(join(draft, 'package.json'), '{ "type": "module" }\n');
    await copyDependencies(manifest, dirname(script), draft);
  });
}

/** Makes or renews whichever copies `lasting` names, from the paths of `host`. */
export async function makeCopies(host: Host, lasting: Host): Promise<Result<void, LaunchNote>> {
  try {
    if (host.node && lasting.node === copiedNode(host)) {
      await copyNode(host.node, lasting.node);
    }
    if (lasting.script === copiedScript(host)) {
      await copyProgram(host.script, lasting.script);
    }
    return ok();
  } catch (error) {
    return err({
      code: 'program_not_copied',
      folder: copiesFolder(host),
      reason: firstLine(error),
    });
  }
}

/** For the user, who may wonder at the folder. Nothing if `lasting` names no copy. */
export function copiesNote(lasting: Host): LaunchNote | undefined {
  const hasCopy = lasting.node === copiedNode(lasting) || lasting.script === copiedScript(lasting);
  return hasCopy ? { code: 'runs_from_copy', folder: copiesFolder(lasting) } : undefined;
}

export function runsOtherBuild(command: readonly string[], host: Host): boolean {
  const copy = copiedScript(host);
  return command.includes(copy) && existsSync(copy) && !isSameBuild(host.script, copy);
}
