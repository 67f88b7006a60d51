import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.base.json' with { type: 'json' };

// Shared by every package: tests see their siblings' source, through the same paths as the
// compiler.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(`./${path}`, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: [fileURLToPath(new URL('./vitest.setup.ts', import.meta.url))],
    // In a worker thread, `os.homedir()` would not see the scratch home that the set-up file sets.
    pool: 'forks',
    testTimeout: 90_000,
    hookTimeout: 60_000,
  },
});
