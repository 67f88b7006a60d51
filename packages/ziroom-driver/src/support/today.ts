const CHINA_OFFSET_MS = 8 * 60 * 60_000;
const DAY_MS = 24 * 60 * 60_000;

/** Such as 2026-12-25 08:00. China has one time zone and no summer time. */
export function timeInChina(moment: Date): string {
  return new Date(moment.getTime() + CHINA_OFFSET_MS).toISOString().slice(0, 16).replace('T', ' ');
}

/** As an ISO date. */
export function todayInChina(time: number = Date.now()): string {
  return timeInChina(new Date(time)).slice(0, 10);
}

/** The latest midnight in China. Both times are in milliseconds since 1970. */
export function startOfDayInChina(time: number): number {
  return time - ((time + CHINA_OFFSET_MS) % DAY_MS);
}
