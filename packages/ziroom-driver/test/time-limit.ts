import { vi } from 'vitest';

const LIMIT_MS = 654_321;
export const LIMIT = { callLimitMs: LIMIT_MS };
export const LOAD_LIMIT = { loadLimitMs: LIMIT_MS };

/**
 * Runs one call under `LIMIT` or `LOAD_LIMIT`. When the site's fault is a hang, the clock jumps to
 * that limit, so the machine's speed plays no part.
 */
export async function withTimeUpAtHang(site, call) {
  const limits = [];
  const { setTimeout: realSetTimeout } = globalThis;
  const spy = vi.spyOn(globalThis, 'setTimeout').mockImplementation((expire, ms, ...rest) => {
    if (ms === LIMIT_MS) {
      limits.push(expire);
    }
    return realSetTimeout(expire, ms, ...rest);
  });
  const { fault } = site;
  site.fault = (url) => {
    const kind = fault(url);
    if (kind === 'hang') {
      for (const expire of limits) {
        setImmediate(expire);
      }
    }
    return kind;
  };
  try {
    return await call();
  } finally {
    spy.mockRestore();
    site.failNext();
  }
}

/** Runs one call that has time for so many page loads. */
export function withTimeFor(loads: number, site, call) {
  let served = 0;
  site.fault = () => (served++ < loads ? undefined : 'hang');
  return withTimeUpAtHang(site, call);
}
