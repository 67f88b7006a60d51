import type { Item } from './schemas.ts';

/** Yuan. Null when the page shows a price that cannot be read, undefined when it shows none. */
export type Amount = number | null | undefined;

export function roundToFen(yuan: number): number {
  return Math.round(yuan * 100) / 100;
}

/** A daily rent has no rent per ㎡ that could stand beside a monthly one. */
export function perSquareMetre(rent: Amount, unit: Item['rent_unit'], area?: number): Amount {
  if (rent === undefined || unit !== 'month' || !area) {
    return undefined;
  }
  return rent === null ? null : roundToFen(rent / area);
}
