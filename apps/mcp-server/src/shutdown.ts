import { constants } from 'node:os';
import { atMost } from '@ziroom/driver/internal';

const CLOSE_LIMIT_MS = 2500;

/**
 * Returns the way to end the process, which signals and a lost reader of its output also take.
 * A browser that has not closed in time is killed by Playwright as the process exits.
 */
export function exitThrough(close: () => Promise<void>, codeForSignal?: number): (code: number) => Promise<never> {
  let leaving: Promise<never> | undefined;
  const leave = (code: number): Promise<never> =>
    (leaving ??= atMost(CLOSE_LIMIT_MS, close()).then(() => process.exit(code)));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => leave(codeForSignal ?? 128 + constants.signals[signal]));
  }
  process.stdout.on('error', () => leave(0));
  process.stderr.on('error', () => undefined);
  return leave;
}
