/** Milliseconds since 1970. No two readings are equal, so "after" can be told within one. */
export type Clock = () => number;

const TICK_MS = 0.001;
/** A clock that is further behind its last reading than this has been put back. */
const PUT_BACK_MS = 1000;

let latest = 0;

export const systemClock: Clock = () => {
  const now = Date.now();
  latest = now > latest || now < latest - PUT_BACK_MS ? now : latest + TICK_MS;
  return latest;
};

/**
 * `now` as an ISO time that sorts after `previous`. What is recorded of one room keeps its order by
 * this, even if the clock was put back.
 */
export function timeAfter(previous: string | undefined, now: number): string {
  return new Date(Math.max(now, (Date.parse(previous ?? '') || 0) + 1)).toISOString();
}
