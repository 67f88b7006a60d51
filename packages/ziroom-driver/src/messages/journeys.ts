// What `get_commute` says of its starting places, and of a reply that holds only some of the answer.
import { counted, type Messages } from '@ziroom/core';

export type JourneyNote =
  | { readonly code: 'journey_start_too_long'; readonly most: number }
  | { readonly code: 'journey_start_in_other_city'; readonly found: string; readonly city: string }
  | { readonly code: 'reading_journey_start'; readonly number: number; readonly total: number }
  | { readonly code: 'journeys_unknown'; readonly unknown: number; readonly total: number }
  | {
      readonly code: 'stations_left_out' | 'journeys_left_out';
      readonly next: number;
      readonly total: number;
    };

export const JOURNEY_MESSAGES: Messages<JourneyNote> = {
  en: {
    journey_start_too_long: ({ most }) =>
      `A place has at most ${most} characters. Give a station, coordinates or a listing's link.`,
    journey_start_in_other_city: ({ found, city }) =>
      `This listing is in ${found}, not in ${city}.`,
    reading_journey_start: ({ number, total }) => `Reading listing ${number} of ${total}`,
    journeys_unknown: ({ unknown, total }) =>
      `${unknown} of ${counted(total, 'journey')} could not be worked out. Each gives its reason.`,
    stations_left_out: ({ next, total }) =>
      `${total} stations are in reach, and this reply has no room for the slowest ${total - next}. For those, call again with offset ${next}.`,
    journeys_left_out: ({ next, total }) =>
      `This reply has no room for the journeys from the last ${total - next} of the ${total} places in from. For those, call again with offset ${next}.`,
  },
  zh: {
    journey_start_too_long: ({ most }) => `地点最多 ${most} 个字。请填地铁站、坐标或房源链接。`,
    journey_start_in_other_city: ({ found, city }) => `这套房源在${found}，不在${city}。`,
    reading_journey_start: ({ number, total }) => `正在读取第 ${number} 套房源，共 ${total} 套`,
    journeys_unknown: ({ unknown, total }) =>
      `${total} 段行程里有 ${unknown} 段无法估算，原因已分别注明。`,
    stations_left_out: ({ next, total }) =>
      `可达的车站共 ${total} 个，一次列不完，用时最长的 ${total - next} 个没有列出。把 offset 设为 ${next} 再查一次，可以接着看。`,
    journeys_left_out: ({ next, total }) =>
      `起点共 ${total} 个，一次列不完，最后 ${total - next} 个的行程没有列出。把 offset 设为 ${next} 再查一次，可以接着看。`,
  },
};
