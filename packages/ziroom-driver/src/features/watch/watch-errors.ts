import { bilingual, createFailure, inChinese, nameInChinese, nearest } from '@ziroom/core';
import { MOST_WATCHED_LISTINGS, MOST_WATCHES } from '../../api/watch.ts';
import type { PlaceNote, UnsetValue } from '../../inventory/scopes.ts';
import { MOST_LOADS } from '../../inventory/visit.ts';
import { describePlaceNote, describeUnsetValue } from '../../reading/searches/search-sentences.ts';
import type { Failure } from '../../support/failures.ts';

export const TOO_MANY_WATCHES: Failure = createFailure(
  'invalid_argument',
  bilingual(
    `There are ${MOST_WATCHES} watches, which is the limit. Delete one first.`,
    `关注已达 ${MOST_WATCHES} 个的上限。请先删除一个。`,
  ),
);

export const LISTING_WITH_CONDITIONS: Failure = createFailure(
  'invalid_argument',
  bilingual(
    "A watch on one listing takes no filters or rules, and no commute. Give the listing's url alone, or a city to search.",
    '关注单套房源时，不能再加筛选条件或通勤。请只给房源链接，或者改为关注某个城市的搜索。',
  ),
);

export const SEARCH_CHANGED: Failure = createFailure(
  'site_unavailable',
  bilingual(
    "The site's filters no longer give the search that is watched. Try again later, or create the watch anew.",
    '网站的筛选项变了，得不到原来关注的那个搜索。请稍后再试，或重新建立关注。',
  ),
);

export const DAMAGED_WATCH: Failure = createFailure(
  'internal_error',
  bilingual(
    'What is stored of this watch is damaged, and was left untouched. Restore the file from a ' +
      'backup, or delete the watch and create it anew.',
    '这个关注的记录已损坏，未做改动。请用备份恢复文件，或删除它后重新建立。',
  ),
);

export const UNKNOWN_REPORT: Failure = createFailure(
  'invalid_argument',
  'This report did not come from checkWatches. Pass the very object that it gave, not a copy.',
);

export function nameTaken(name: string): Failure {
  return createFailure(
    'invalid_argument',
    bilingual(
      `A watch named ${JSON.stringify(name)} exists. Delete it first, or choose another name.`,
      `已经有一个叫「${name}」的关注了。请先删除它，或换个名字。`,
    ),
  );
}

export function noSuchWatch(name: string, names: readonly string[]): Failure {
  const near = nearest(name, names);
  const hint =
    near.length > 0
      ? bilingual(`Nearest: ${near.join(', ')}.`, `相近的有：${near.join(', ')}。`)
      : bilingual('There are none yet.', '现在还没有任何关注。');
  return createFailure(
    'invalid_argument',
    bilingual(
      `No watch is named ${JSON.stringify(name)}. ${hint}`,
      `没有叫「${name}」的关注。${inChinese(hint)}`,
    ),
  );
}

/** A condition that was set before and now cannot be is the site's failure, not the caller's. */
export function conditionNotSet(unset: UnsetValue, wasSetBefore: boolean): Failure {
  const { fieldId, value, options } = unset;
  const message = describeUnsetValue(unset);
  return createFailure(
    wasSetBefore ? 'site_unavailable' : 'invalid_argument',
    bilingual(
      `A watch needs every condition, but ${fieldId} ${value} could not be set. ${message} ` +
        `Options: ${options.slice(0, 30).join(', ')}.`,
      `关注需要每个条件都生效，但没能设置${nameInChinese(fieldId)}“${value}”。${inChinese(message)}可选：${options.slice(0, 30).join(', ')}。`,
    ),
  );
}

export function tooManyListings(least: number): Failure {
  return createFailure(
    'invalid_argument',
    bilingual(
      `The search has at least ${least} listings, and a watch holds at most ${MOST_WATCHED_LISTINGS}. ` +
        'Narrow it by area, metro, rental_type, rent or a shorter commute; rules do not reduce the listings that are read.',
      `这个搜索至少有 ${least} 套房源，而一个关注最多 ${MOST_WATCHED_LISTINGS} 套。请用区域、地铁、出租方式、租金或更短的通勤缩小范围；面积、楼层这类规则不会减少要读的房源。`,
    ),
  );
}

export function tooManyDetailPages(listings: number): Failure {
  return createFailure(
    'invalid_argument',
    bilingual(
      `The rules need the own pages of ${listings} listings at every check, and the limit is ${MOST_LOADS}. ` +
        'Narrow the place or the rent, or drop the rules on the monthly total, tags, roommates and lease.',
      `这些条件每次检查都要打开 ${listings} 套房源的详情页，超过了 ${MOST_LOADS} 个的上限。请缩小范围、降低最高租金，或去掉每月总价、标签、室友、租期这类条件。`,
    ),
  );
}

export const NOT_SORTED: Failure = createFailure(
  'site_unavailable',
  bilingual(
    'The results could not be sorted, and the default order skips listings.',
    '结果没能排序，而默认顺序会漏掉房源。',
  ),
);

export function nowhereInReach(notes: readonly PlaceNote[], wasBefore: boolean): Failure {
  return createFailure(
    wasBefore ? 'site_unavailable' : 'invalid_argument',
    bilingual(
      `There is no station to watch. ${notes.map(describePlaceNote).join(' ')}`,
      `没有可以关注的车站。${notes.map(describePlaceNote).map(inChinese).join('')}`,
    ),
  );
}
