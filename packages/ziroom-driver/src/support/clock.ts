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
