// Rules for the catalogues of all packages together, which the compiler cannot check.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { groupBy, uniqBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { REPOSITORY } from './surface/index.ts';

function catalogueFiles(parent) {
  return readdirSync(join(REPOSITORY, parent))
    .map((name) => join(REPOSITORY, parent, name, 'src', 'messages'))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
}

/** The English entries of the catalogues that a file exports. */
async function entriesIn(file) {
  return Object.entries(await import(file))
    .filter(([name]) => name.endsWith('MESSAGES'))
    .flatMap(([, { en }]) => Object.entries(en))
    .map(([code, entry]) => ({ code, entry, file: relative(REPOSITORY, file) }));
}

test('no code is declared in two catalogues, where a spread would hide one', async () => {
  const files = ['packages', 'apps'].flatMap(catalogueFiles);
  const entries = (await Promise.all(files.map(entriesIn))).flat();
  // A catalogue that joins others holds their very functions, so two functions are two declarations.
  const declarations = Object.values(groupBy(entries, ({ code }) => code)).map((sameCode) =>
    uniqBy(sameCode, ({ entry }) => entry).map(({ code, file }) => `${code} in ${file}`),
  );
  expect(declarations.length).toBeGreaterThan(300);
  expect(declarations.filter((places) => places.length > 1)).toEqual([]);
});

test("the library's catalogues name no command-line flag", () => {
  const files = catalogueFiles('packages');
  const flags = files.flatMap((file) =>
    (readFileSync(file, 'utf8').match(/--[a-z][\w-]*/g) ?? []).map((flag) => `${flag} in ${file}`),
  );
  expect(files.length).toBeGreaterThan(20);
  expect(flags).toEqual([]);
});
