// The project's Markdown, as the checks of the manual read it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './mcp.ts';

function markdownIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => (folder === '.' ? name : `${folder}/${name}`));
}

function foldersIn(parent: string): string[] {
  return readdirSync(join(ROOT, parent), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${parent}/${name}`);
}

/** Each page's text, by its path from the repository's root. */
export function readManual(): Map<string, string> {
  const folders = ['.', 'docs', ...['skills', 'apps', 'packages'].flatMap(foldersIn)];
  const pages = folders.flatMap(markdownIn);
  return new Map(pages.map((page) => [page, readFileSync(join(ROOT, page), 'utf8')]));
}
