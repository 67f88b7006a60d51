// The errors and warnings of a market survey.
import { bilingual, createFailure, inChinese, joinSentences, nameInChinese } from '@ziroom/core';
import type { GroupBy } from '../../api/market.ts';
import { describeTooManyLoads } from '../../inventory/inventory-sentences.ts';
import type { UnsetValue } from '../../inventory/scopes.ts';
import { describeUnsetValue } from '../../reading/searches/search-sentences.ts';
import type { Failure } from '../../support/failures.ts';

function refusal(message: string): Failure {
  return createFailure('invalid_argument', message);
}

export const CITY_NEEDED: Failure = refusal(
  bilingual('Give a city, such as 北京.', '请用 --city 指定城市，例如 北京。'),
);
export const TYPES_POOLED: Failure = refusal(
  bilingual(
    'The market is of one rental_type at a time, 合租 or 整租, since their rents cannot be pooled.',
    '合租和整租的租金不能混在一起算，请一次只选一种。',
  ),
);
export const COMMUTE_BY_STATION: Failure = refusal(
  bilingual(
    'With commute, the groups are the stations in reach. Leave out group_by, area and metro.',
    '指定通勤后，会按可达的车站分组。请去掉 --group-by、--area 和 --metro。',
  ),
);
export const SEVERAL_SEARCHES: Failure = refusal(
  bilingual(
    'The site holds one status, style or kind of lease at a time. Name one of each.',
    '网站一次只能选一种状态、装修风格或租期，请各只填一个。',
  ),
);
export const NO_GROUPS: Failure = createFailure(
  'site_unavailable',
  bilingual("The site's menu offers no places of that kind.", '网站的菜单里没有这类地点。'),
);
export const NOT_SORTED: Failure = createFailure(
  'site_unavailable',
  bilingual(
    'The site did not sort the results by rent, so no figure can be read from its pages.',
    '网站没有按租金排序，所以算不出行情。',
  ),
);

export const SHARED_BY_DEFAULT = bilingual(
  'No rental_type was given, so these are shared rooms (合租).',
  '没有指定出租方式，以下是合租的行情。',
);
export const SOME_ESTIMATED = bilingual(
  'Where exact is false, the figures come from some of the pages or rents. A null figure is unknown.',
  '部分数字是根据一部分页面或租金估算的；算不出的留空。',
);

export function describeGroupsUnread(groups: number, loads: number): string {
  return bilingual(
    `Not finished: ${groups} places are unread, which will take about ${loads} page loads. Call again with cursor to go on.`,
    `还没有读完：还有 ${groups} 个地点没有读到，大约还要打开 ${loads} 个页面。`,
  );
}

export function tooManyGroups(leastLoads: number): Failure {
  const advice = bilingual(
    'Name fewer places, shorten the commute, or group by district or line.',
    '请少选几个地点、缩短通勤时间，或改为按区或线路分组。',
  );
  return refusal(joinSentences([describeTooManyLoads(leastLoads), advice]));
}

export function placeDoesNotFit(fieldId: string, groupBy: GroupBy): Failure {
  return refusal(
    bilingual(
      `filters.${fieldId} cannot be grouped by ${groupBy}. area goes with district or area, and ` +
        'metro with line or station; a keyword goes with none.',
      `${nameInChinese(fieldId)}不能按 ${groupBy} 分组。--area 可以按 district 或 area 分组，--metro 可以按 line 或 station 分组，关键词不能分组。`,
    ),
  );
}

export function filterNotSet(unset: UnsetValue): Failure {
  const options = unset.options.slice(0, 30).join(', ');
  return refusal(
    bilingual(
      `${unset.fieldId} ${unset.value} could not be set. ${describeUnsetValue(unset)} Options: ${options}.`,
      `没能设置${nameInChinese(unset.fieldId)}“${unset.value}”。${inChinese(describeUnsetValue(unset))}可选：${options}。`,
    ),
  );
}

export function placeNotFound(fieldId: string): Failure {
  return refusal(
    bilingual(
      `The site's menu lacks a name in filters.${fieldId}. Give it as parent/child.`,
      `网站的${nameInChinese(fieldId)}菜单里找不到其中一个名字。请写成“上级/下级”，例如 海淀/西二旗。`,
    ),
  );
}
