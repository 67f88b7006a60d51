import { constants } from 'node:os';
import pTimeout from 'p-timeout';

const CLOSE_LIMIT_MS = 2500;

export type Exit = (code: number) => Promise<never>;

/**
 * Returns a function that runs `close` and ends the process, with the code of its first call.
 * Signals call it too. Playwright kills a browser that has not closed in time as the process exits.
 */
export function prepareExit(close: () => Promise<void>, codeForSignal?: number): Exit {
  let exiting: Promise<never> | undefined;
  const closeAndExit: Exit = async (code) => {
    await pTimeout(Promise.allSettled([close()]), { milliseconds: CLOSE_LIMIT_MS, message: false });
    process.exit(code);
  };
  const exit: Exit = (code) => {
    exiting ??= closeAndExit(code);
    return exiting;
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => exit(codeForSignal ?? 128 + constants.signals[signal]));
  }
  return exit;
}
