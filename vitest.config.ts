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
    // A run from a package has its own tests, and one from the repository's root has all.
    include: ['test/**/*.test.ts', '{apps,packages}/*/test/**/*.test.ts'],
    setupFiles: [fileURLToPath(new URL('./vitest.setup.ts', import.meta.url))],
    // In a worker thread, `os.homedir()` would not see the scratch home that the set-up file sets.
    pool: 'forks',
    // Files share their workers, so each module is loaded once a worker and not once a file. A test
    // must therefore undo what it stubs.
    isolate: false,
    maxWorkers: '100%',
    // Parsing pages makes much short-lived garbage, which a larger young heap collects less often.
    execArgv: ['--max-semi-space-size=64'],
    testTimeout: 90_000,
    hookTimeout: 60_000,
    // The default of a second would make every poll a timed test.
    expect: { poll: { timeout: 30_000 } },
  },
});
