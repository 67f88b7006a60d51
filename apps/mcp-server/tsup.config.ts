import { cp, mkdir, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsup';
import { noticesPlugin } from '../../scripts/lib/notices.ts';
import { onlyEnglishZod } from '../../scripts/lib/zod-locales.ts';
import { type Bundle, bundleApp } from '../web/bundle.ts';

const here = (path: string): string =>
  fileURLToPath(new URL(path, import.meta.url)).replaceAll('\\', '/');

async function addOtherFiles(app: Bundle): Promise<void> {
  await cp(here('../../skills'), here('dist/skills'), { recursive: true });
  await mkdir(here('dist/app'), { recursive: true });
  for (const [name, text] of Object.entries(app.files)) {
    await writeFile(here(`dist/app/${name}`), text);
  }
}

// All but `dependencies` is bundled, which cuts the time to start by a third. The sibling packages
// come from source, by the compiler's paths, so the build needs no workspace links and also runs
// from the repository's root, where npm prepares an install from a git URL. That is why the root's
// package.json repeats the packages' dependencies.
export default defineConfig(async () => {
  // The README's commands build first, so here they meet a Node that is too old. To exit any sooner
  // would leave tsup's compiled copy of this file behind.
  await import('./src/check-node.ts');
  const app = await bundleApp({ minify: true });
  return {
    entry: { main: here('src/main.ts') },
    outDir: here('dist'),
    tsconfig: here('tsconfig.json'),
    format: 'esm',
    target: 'node20',
    noExternal: [/^@ziroom\//],
    external: ['libsql'],
    esbuildPlugins: [onlyEnglishZod, noticesPlugin(here('dist'), app.inputs)],
    onSuccess: () => addOtherFiles(app),
    clean: true,
  };
});
