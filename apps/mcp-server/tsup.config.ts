import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsup';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url)).replaceAll('\\', '/');

// The sibling packages are bundled from source, by the compiler's paths. The build therefore needs no workspace links,
// and also runs from the repository's root, where npm prepares an install from a git URL.
export default defineConfig({
  entry: { main: here('src/main.ts') },
  outDir: here('dist'),
  tsconfig: here('tsconfig.json'),
  format: 'esm',
  target: 'node20',
  noExternal: [/^@ziroom\//],
  clean: true,
});
