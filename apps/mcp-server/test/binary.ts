import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BINARY = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** The developer's own settings stay out of the tests. */
export const cleanEnvironment = (settings) => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith('ZIROOM_')),
  ),
  ZIROOM_LANG: 'en',
  ...settings,
});

export const run = (args: string[], settings = {}, input = '') =>
  new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const env = cleanEnvironment({ ZIROOM_BACKEND: 'fake', ...settings });
    const child = execFile(process.execPath, [BINARY, ...args], { env }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input || undefined);
  });

export { scratchFolder } from '../../../packages/ziroom-driver/test/scratch.ts';
