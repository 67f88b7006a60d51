// The manual's links lead somewhere, and it lists every page and every setting.
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { readFiles, readManual } from '../../../scripts/lib/manual.ts';
import { ROOT } from '../../../scripts/lib/mcp.ts';

const manual = readManual();

const withoutBlocks = (text) => text.replace(/^ *```.*?^ *```/gms, '');

/** As GitHub makes them from the headings. */
function anchorsIn(text) {
  return [...withoutBlocks(text).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** The page's links into the repository, each as a path from its root, with any anchor. */
function linksIn(page, text) {
  return [...withoutBlocks(text).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) =>
    link.startsWith('#') ? `${page}${link}` : posix.join(posix.dirname(page), link),
  );
}

function isBroken(link) {
  const [path, anchor] = link.split('#');
  return anchor === undefined
    ? !existsSync(join(ROOT, path))
    : !anchorsIn(manual.get(path) ?? '').includes(anchor);
}

test.each([...manual.keys()])('every link in %s leads to a file or a heading', (page) => {
  expect(linksIn(page, manual.get(page)).filter(isBroken)).toEqual([]);
});

test('a link to a missing file or heading counts as broken', () => {
  const text = '[a](tools.md#tools) [b](tools.md#nothing) [c](nothing.md) [d](#nothing)';
  expect(linksIn('docs/site.md', text).filter(isBroken)).toEqual(
    ['tools.md#nothing', 'nothing.md', 'site.md#nothing'].map((link) => `docs/${link}`),
  );
});

test('the README lists every page', () => {
  const listed = linksIn('README.md', manual.get('README.md'));
  const pages = [...manual.keys()].filter((page) => page.startsWith('docs/'));
  expect(pages.length).toBeGreaterThan(10);
  expect(pages.filter((page) => !listed.includes(page))).toEqual([]);
});

test('every page that the code names exists', () => {
  const named = [...readFiles(/\.tsx?$/).values()].flatMap(
    (source) => source.match(/\bdocs\/[\w.-]+\.md(#[\w-]+)?/g) ?? [],
  );
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter(isBroken)).toEqual([]);
});

test('the page of settings names exactly the variables that the program reads', () => {
  const variablesIn = (text) => [...new Set(text.match(/ZIROOM_[A-Z_]+/g))].sort();
  const source = readFileSync(new URL('../src/settings.ts', import.meta.url), 'utf8');
  expect(variablesIn(manual.get('docs/settings.md'))).toEqual(variablesIn(source));
});
