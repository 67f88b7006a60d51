import { type Logger, pino } from 'pino';

/** Standard output carries the protocol, so logs go to standard error alone. */
export const log: Logger = pino(
  { base: undefined, timestamp: pino.stdTimeFunctions.isoTime },
  process.stderr,
);
