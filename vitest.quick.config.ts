// `pnpm test:quick`: every test but those that start a browser or another process.
import { defineConfig, mergeConfig } from 'vitest/config';
import shared from './vitest.config.ts';

export default mergeConfig(
  shared,
  defineConfig({
    test: {
      setupFiles: ['vitest.quick.setup.ts'],
      env: { ZIROOM_TEST_NO_BROWSER: '1' },
    },
  }),
);
