import { join } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * Zod's entry offers its messages in every language, which is over a tenth of the code that the MCP
 * server loads as it starts. Our catalogues word those faults, so a bundle keeps only the default.
 */
export const onlyEnglishZod: Plugin = {
  name: 'only-english-zod',
  setup(build) {
    build.onLoad({ filter: /[\\/]zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, ({ path }) => ({
      contents: "export { default as en } from './en.js';",
      resolveDir: join(path, '..'),
    }));
  },
};
