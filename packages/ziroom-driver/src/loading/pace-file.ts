// The pace that processes with one data folder share. Times are by the wall clock.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { replaceFile, withFileLock } from './shared-file.ts';

export const CAUTIOUS_MS = 10 * 60_000;

const paceSchema = z.object({ lastLoad: z.number(), lastBlock: z.number() });
type Pace = z.infer<typeof paceSchema>;

/** A time in the future was written before the clock was put back, and counts as now. */
function readPace(file: string, now: number): Pace {
  try {
    const { lastLoad, lastBlock } = paceSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
    return { lastLoad: Math.min(lastLoad, now), lastBlock: Math.min(lastBlock, now) };
  } catch {
    return { lastLoad: 0, lastBlock: 0 };
  }
}

/** Takes the next load and gives 0, or gives the time to wait before asking again. May throw. */
export function claimLoad(file: string, gapMs: number): Promise<number> {
  return withFileLock(file, () => {
    const now = Date.now();
    const pace = readPace(file, now);
    const isCautious = now < pace.lastBlock + CAUTIOUS_MS;
    const waitMs = Math.max(0, pace.lastLoad + (isCautious ? gapMs * 2 : gapMs) - now);
    replaceFile(file, JSON.stringify(waitMs === 0 ? { ...pace, lastLoad: now } : pace));
    return waitMs;
  });
}

/** Doubles every process's gap for a while. May throw. */
export function recordBlock(file: string): Promise<void> {
  return withFileLock(file, () => {
    const now = Date.now();
    replaceFile(file, JSON.stringify({ ...readPace(file, now), lastBlock: now }));
  });
}
