// For `pnpm test:quick`: a test is skipped at the moment that it would start another process. Only
// other processes use the build, so this leaves out every test that needs one too.
import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import { beforeEach } from 'vitest';

const real = { ...childProcess };
const WAYS_TO_START = Object.keys(real).filter((name) => /^(exec|fork|spawn)/.test(name));

beforeEach(({ skip, onTestFinished }) => {
  for (const name of WAYS_TO_START) {
    Object.assign(childProcess, { [name]: () => skip('It starts another process.') });
  }
  syncBuiltinESMExports();
  onTestFinished(() => {
    Object.assign(childProcess, real);
    syncBuiltinESMExports();
  });
});
