import type { Progress } from '../../api/calls.ts';

export const COMMUTE_SENTENCES = {
  placeTooLong: (limit: number): string =>
    `A place has at most ${limit} characters. Give a station, coordinates or a listing's link.`,
  otherCity: (listingCity: string, city: string): string =>
    `This listing is in ${listingCity}, not in ${city}.`,
  readingListing: ({ done, total }: Progress): string => `Reading listing ${done + 1} of ${total}`,
  someUnknown: (unknown: number, total: number): string =>
    `${unknown} of ${total} journeys could not be worked out. Each gives its reason.`,
} as const;
