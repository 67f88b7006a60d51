import { waitAtMost } from '../support/deadlines.ts';

/** Enough to start a load every second while pages take three. */
const MOST_AT_ONCE = 4;
/** A little under the gap, so that the next load is waiting when its turn comes. */
const SHARE_OF_THE_GAP = 0.9;
/** With a shorter gap, a site that answers within this is still asked one page at a time. */
const LEAST_WAIT_MS = 500;

/**
 * Runs the work that `next` begins, until it begins none and none is running. A load that is slower
 * than the gap between loads does not hold up the next. Each is chosen as late as it can be, since
 * the one before may make it needless. The first runs alone, in case the site turns it away.
 */
export async function keepPace(
  gapMs: number,
  next: () => Promise<unknown> | undefined,
): Promise<void> {
  const running = new Set<Promise<unknown>>();
  await next();
  for (;;) {
    const work = running.size < MOST_AT_ONCE ? next() : undefined;
    if (work) {
      const tracked: Promise<unknown> = work.then(() => running.delete(tracked));
      running.add(tracked);
      await waitAtMost(Math.max(LEAST_WAIT_MS, gapMs * SHARE_OF_THE_GAP), tracked);
    } else if (running.size > 0) {
      await Promise.race(running);
    } else {
      return;
    }
  }
}
