// What `get_commute` says of its starting places, and of a reply that holds only some of the answer.
import { counted, type Messages } from '@ziroom/core';

export type JourneyNote =
  | {
      readonly code: 'journey_ends_at_station';
      readonly station: string;
      readonly distance_m: number;
    }
  | { readonly code: 'more_places_understood'; readonly count: number }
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
    journey_ends_at_station: ({ station, distance_m }) =>
      `A listing in to gives no position, so its journeys end at its station, ${station}. Add the walk of ${distance_m} m.`,
    more_places_understood: ({ count }) =>
      `This reply has no room to say how ${counted(count, 'more place was', 'more places were')} read. Ask for fewer at once to see it.`,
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
    journey_ends_at_station: ({ station, distance_m }) =>
      `作为目的地的房源没有位置信息，行程只算到它附近的${station}，出站还要走 ${distance_m} 米。`,
    more_places_understood: ({ count }) =>
      `另有 ${count} 个地点的识别结果没有列出。一次少查几个就能看到。`,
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
