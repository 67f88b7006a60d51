import { cp } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsup';
import { noticesPlugin } from '../../scripts/lib/notices.ts';

const here = (path: string): string =>
  fileURLToPath(new URL(path, import.meta.url)).replaceAll('\\', '/');

// All but `dependencies` is bundled, which cuts the time to start by a third. The sibling packages
// come from source, by the compiler's paths, so the build needs no workspace links and also runs
// from the repository's root, where npm prepares an install from a git URL. That is why the root's
// package.json repeats the packages' dependencies.
export default defineConfig({
  entry: { main: here('src/main.ts') },
  outDir: here('dist'),
  tsconfig: here('tsconfig.json'),
  format: 'esm',
  target: 'node20',
  noExternal: [/^@ziroom\//],
  external: ['libsql'],
  esbuildPlugins: [noticesPlugin(here('dist'))],
  onSuccess: () => cp(here('../../skills'), here('dist/skills'), { recursive: true }),
  clean: true,
});
