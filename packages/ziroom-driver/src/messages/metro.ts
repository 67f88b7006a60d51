// Why a city's metro data could not be had, and which commutes it cannot tell.
import { counted, type Messages } from '@ziroom/core';
import { PLACE_MESSAGES, type PlaceNote } from './places.ts';

/** Why one source did not give the metro file. */
export type SourceProblem =
  | { readonly code: 'metro_source_refused'; readonly status: number }
  | { readonly code: 'metro_source_differs' | 'metro_source_missing' }
  | { readonly code: 'metro_browser_failed_too' | 'metro_browser_not_started' }
  | { readonly code: 'metro_source_too_slow'; readonly seconds: number }
  | { readonly code: 'metro_source_failed'; readonly reason: string };

export interface FailedSource {
  readonly source: string;
  readonly problem: SourceProblem;
}

export type MetroNote =
  | SourceProblem
  | PlaceNote
  | {
      readonly code: 'metro_file_unavailable';
      readonly city: string;
      readonly name: string;
      readonly urls: readonly string[];
      readonly keptPath: string;
      readonly failed: readonly FailedSource[];
    }
  | { readonly code: 'stations_without_journey'; readonly stations: readonly string[] }
  | { readonly code: 'listings_without_station'; readonly count: number };

export const METRO_MESSAGES: Messages<MetroNote> = {
  en: {
    ...PLACE_MESSAGES.en,
    metro_browser_failed_too: () => 'it could not get the file either',
    metro_browser_not_started: () => 'it could not be started',
    metro_source_refused: ({ status }) => `HTTP ${status}`,
    metro_source_differs: () => 'not the expected file: its size or SHA-256 differs',
    metro_source_missing: () => 'no such file',
    metro_source_too_slow: ({ seconds }) => `not done within ${seconds} s`,
    metro_source_failed: ({ reason }) => reason,
    metro_file_unavailable: ({ city, name, urls, keptPath, failed }, say) => {
      const causes = failed.map(({ source, problem }) => `${source}: ${say(problem)}`).join('; ');
      return `The metro network of ${city} is not available (${causes}). Download ${urls.join(' or ')} and save it as "${keptPath}". Or set ZIROOM_METRO_URL to a folder or base URL that holds ${name}. Everything but commutes works without it.`;
    },
    stations_without_journey: ({ stations }) =>
      `The metro data has no journey from ${stations.join(', ')}, so commutes there are unknown.`,
    listings_without_station: ({ count }) =>
      `The commute is unknown for ${counted(count, 'listing that names', 'listings that name')} no station.`,
  },
  zh: {
    ...PLACE_MESSAGES.zh,
    metro_browser_failed_too: () => '用浏览器也没能下载',
    metro_browser_not_started: () => '浏览器没能启动',
    metro_source_refused: ({ status }) => `HTTP ${status}`,
    metro_source_differs: () => '文件不对，大小或 SHA-256 不符',
    metro_source_missing: () => '没有这个文件',
    metro_source_too_slow: ({ seconds }) => `${seconds} 秒内没有下载完`,
    metro_source_failed: ({ reason }) => reason,
    metro_file_unavailable: ({ city, name, urls, keptPath, failed }, say) => {
      const causes = failed.map(({ source, problem }) => `${source}：${say(problem)}`).join('；');
      return `没能取得${city}的地铁数据（${causes}）。请下载 ${urls.join(' 或 ')} 并保存为“${keptPath}”，或把 ZIROOM_METRO_URL 设为放有 ${name} 的文件夹或网址。除通勤以外的功能不受影响。`;
    },
    stations_without_journey: ({ stations }) =>
      `地铁数据里没有从${stations.join('、')}出发的路线，所以那里的通勤时间未知。`,
    listings_without_station: ({ count }) => `有 ${count} 套房源没有写地铁站，通勤时间未知。`,
  },
};
