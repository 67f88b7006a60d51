// The repository's files, as the checks of the manual read them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from './mcp.ts';

const NOT_OURS = /^(\.|node_modules$|dist$)/;

/** As paths from the repository's root, with a folder's own files before those of its folders. */
function filesIn(folder: string): string[] {
  const entries = readdirSync(join(ROOT, folder), { withFileTypes: true });
  const ours = entries.filter(({ name }) => !NOT_OURS.test(name));
  const files = ours.filter((entry) => entry.isFile());
  const folders = ours.filter((entry) => entry.isDirectory());
  return [
    ...files.map(({ name }) => posix.join(folder, name)),
    ...folders.flatMap(({ name }) => filesIn(posix.join(folder, name))),
  ];
}

/** The text of each file whose path matches, by that path. */
export function readFiles(pattern: RegExp): Map<string, string> {
  const paths = filesIn('.').filter((path) => pattern.test(path));
  return new Map(paths.map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]));
}

export function readManual(): Map<string, string> {
  return readFiles(/\.md$/);
}
