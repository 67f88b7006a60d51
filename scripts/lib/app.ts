import { execa } from 'execa';
import { USER_ENVIRONMENT } from './outside.ts';

export interface DemoApp {
  readonly address: string;
  stop(): Promise<void>;
}

/** Starts `app --demo` of an installed program, and waits for its address. */
export async function startDemoApp(command: readonly string[], cwd: string): Promise<DemoApp> {
  const [program = '', ...args] = command;
  const isWindows = process.platform === 'win32';
  const child = execa(program, [...args, 'app', '--demo', '--no-open'], {
    cwd,
    env: USER_ENVIRONMENT,
    extendEnv: false,
    reject: false,
    // Under npx, or a .cmd file, the app is a grandchild. So all that was started is stopped.
    detached: !isWindows,
  });
  const stop = async (): Promise<void> => {
    const pid = Number(child.pid);
    if (isWindows) {
      await execa('taskkill', ['/pid', String(pid), '/t', '/f']);
    } else {
      process.kill(-pid, 'SIGINT');
    }
    await child;
  };
  const lines = child.iterable()[Symbol.asyncIterator]();
  const { value: address } = await lines.next();
  if (!address) {
    throw new Error(`The app did not start: ${(await child).stderr}`);
  }
  return { address, stop };
}
