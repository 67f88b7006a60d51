const CHINA_OFFSET_MS = 8 * 60 * 60_000;
const DAY_MS = 24 * 60 * 60_000;

/** Today as an ISO date in China, which has one time zone and no summer time. */
export function todayInChina(): string {
  return new Date(Date.now() + CHINA_OFFSET_MS).toISOString().slice(0, 10);
}

/** The latest midnight in China. Both times are in milliseconds since 1970. */
export function startOfDayInChina(time: number): number {
  return time - ((time + CHINA_OFFSET_MS) % DAY_MS);
}
