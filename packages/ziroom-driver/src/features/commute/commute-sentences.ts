import { bilingual } from '@ziroom/core';
import type { Progress } from '../../api/calls.ts';

export const COMMUTE_SENTENCES = {
  placeTooLong: (limit: number): string =>
    bilingual(
      `A place has at most ${limit} characters. Give a station, coordinates or a listing's link.`,
      `地点最多 ${limit} 个字。请填地铁站、坐标或房源链接。`,
    ),
  otherCity: (listingCity: string, city: string): string =>
    bilingual(
      `This listing is in ${listingCity}, not in ${city}.`,
      `这套房源在${listingCity}，不在${city}。`,
    ),
  readingListing: ({ done, total }: Progress): string =>
    bilingual(
      `Reading listing ${done + 1} of ${total}`,
      `正在读取第 ${done + 1} 套房源，共 ${total} 套`,
    ),
  someUnknown: (unknown: number, total: number): string =>
    bilingual(
      `${unknown} of ${total} journeys could not be worked out. Each gives its reason.`,
      `${total} 段行程里有 ${unknown} 段无法估算，原因已分别注明。`,
    ),
} as const;
