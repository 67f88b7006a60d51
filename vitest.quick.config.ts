// `pnpm test:quick`: every package's tests in one run, with no browser and no build.
import { defineConfig } from 'vitest/config';
import shared from './vitest.config.ts';

/** Left to `pnpm test`. A file that is not named here is in the quick run. */
const SLOW_FILES = [
  // They start the built binary, another process or a browser.
  'apps/mcp-server/test/{cli,convention,delivery,http,lifecycle,released,settings}.test.ts',
  'apps/mcp-server/test/{*-commands,commute,page-app,page-in-browser,typed-input}.test.ts',
  'packages/ziroom-driver/test/{browser,minimised-window,own-browser,shared-pace,watch-store}.test.ts',
  // They try many generated cases, or load hundreds of pages.
  'packages/core/test/model.test.ts',
  'packages/ziroom-driver/test/{fuzz,hidden-listings,unknowns,*-property}.test.ts',
  'packages/ziroom-driver/test/{city-size,commute-search,doctor,market,page-loads,watches}.test.ts',
];

export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ['{apps,packages}/*/test/**/*.test.ts'],
    exclude: SLOW_FILES,
    env: { ZIROOM_TEST_NO_BROWSER: '1' },
    // Files share their workers, so each module is loaded once a worker and not once a file.
    isolate: false,
    maxWorkers: '100%',
  },
});
