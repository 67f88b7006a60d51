import { vi } from 'vitest';

export const LIMIT = { callLimitMs: 654_321 };

/**
 * Runs one call that has time for so many page loads. The next load hangs and the clock jumps to
 * the call's limit, so the machine's speed plays no part.
 */
export async function withTimeFor(loads: number, site, call) {
  const limits = [];
  const { setTimeout: realSetTimeout } = globalThis;
  const spy = vi.spyOn(globalThis, 'setTimeout').mockImplementation((expire, ms, ...rest) => {
    if (ms === LIMIT.callLimitMs) {
      limits.push(expire);
    }
    return realSetTimeout(expire, ms, ...rest);
  });
  let served = 0;
  site.fault = () => {
    if (served++ < loads) {
      return undefined;
    }
    setImmediate(limits[0]);
    return 'hang';
  };
  const result = await call();
  spy.mockRestore();
  site.failNext();
  return result;
}
