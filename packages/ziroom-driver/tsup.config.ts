import { defineConfig } from 'tsup';
import { noticesPlugin } from '../../scripts/lib/notices.ts';

// The sibling packages are bundled, code and types, so that npm never looks for them in a registry.
export default defineConfig({
  entry: { index: 'src/index.ts', schemas: 'src/schemas.ts', fake: 'src/fake.ts' },
  format: 'esm',
  target: 'node20',
  dts: { banner: '/// <reference lib="esnext.disposable" />' },
  external: ['libsql'],
  esbuildPlugins: [noticesPlugin('dist')],
  clean: true,
});
