// What is said of watches: why one is refused or fails, and how its check went.
import { type AnyNote, counted, type Messages, nameInChinese } from '@ziroom/core';

/** Why a watch may be blind to a change, and how many listings that concerns. */
export interface WatchProblem {
  readonly code:
    | 'unreadable_rents'
    | 'unjudged_listings'
    | 'incomplete_reading'
    | 'no_matches'
    | 'damaged_records'
    | 'outgrown';
  readonly listings?: number;
  /** For `outgrown`: the highest rent that is still watched. */
  readonly up_to?: number;
}

type Refusal =
  | { readonly code: 'listing_watch_with_conditions' | 'report_unknown' | 'check_cursor_unknown' }
  | { readonly code: 'watched_search_changed' | 'watch_damaged' | 'watched_rooms_unsorted' }
  | { readonly code: 'too_many_watches'; readonly most: number }
  | { readonly code: 'watch_name_taken'; readonly name: string }
  | { readonly code: 'no_such_watch'; readonly name: string; readonly nearest: readonly string[] }
  | {
      readonly code: 'watch_condition_not_set';
      readonly field: string;
      readonly value: string;
      readonly cause: AnyNote;
      readonly options: readonly string[];
    }
  | { readonly code: 'too_many_to_watch'; readonly least: number; readonly most: number }
  | { readonly code: 'too_many_detail_pages'; readonly listings: number; readonly most: number }
  | { readonly code: 'no_station_to_watch'; readonly causes: readonly AnyNote[] }
  /** A failure that an earlier release stored, of which only the English is known. */
  | { readonly code: 'failure_as_stored'; readonly errorCode: string; readonly text: string };

type CheckState =
  | {
      readonly code: 'checking_watch';
      readonly name: string;
      readonly number: number;
      readonly total: number;
    }
  | { readonly code: 'changes_left'; readonly count: number }
  | { readonly code: 'failure_as_above' | 'some_have_no_fair_rent' }
  | { readonly code: 'checked_so_often'; readonly checksADay: number; readonly isHeavy: boolean }
  | { readonly code: 'check_overtaken' | 'changes_may_repeat' }
  | { readonly code: 'reading_paused'; readonly loads: number; readonly isFirst: boolean };

export type WatchNote = WatchProblem | Refusal | CheckState;

const GISTS: Readonly<Record<string, string>> = {
  listing_not_found: '房源已租出或下架。',
  access_blocked: '被网站拦截了，这不等于没有房源。请在浏览器窗口里完成验证。',
  site_unavailable: '网站打不开或出了错，请稍后再试。',
  timeout: '等待超时，请稍后再试。',
  parse_error: '读不懂网站的页面，请运行 ziroom-mcp doctor。',
  browser_unavailable: '浏览器没能启动，请运行 ziroom-mcp doctor。',
  internal_error: '数据文件或本程序出了问题。',
};

export const WATCH_MESSAGES: Messages<WatchNote> = {
  en: {
    unreadable_rents: ({ listings = 0 }) =>
      `The rent of ${counted(listings, 'listing')} could not be read, so a change in it would be missed.`,
    unjudged_listings: ({ listings = 0 }) =>
      `${counted(listings, 'listing')} could not be checked against the rules, and so counted as neither new nor gone.`,
    incomplete_reading: () =>
      'The check may have missed some listings, so none that it did not see counts as gone.',
    no_matches: () => 'No listing matches now. Check that the conditions are as you meant them.',
    damaged_records: ({ listings = 0 }) =>
      `${counted(listings, 'recorded change')} cannot be shown, because the record is damaged.`,
    outgrown: ({ listings, up_to }) =>
      `The search has grown past ${listings} listings, so only those up to ${up_to} yuan are watched. To watch all of it, create narrower watches.`,
    check_cursor_unknown: () =>
      'This cursor did not come from a check. Check again without it: no change is lost.',
    changes_left: ({ count }) =>
      `This reply is full, and leaves out ${counted(count, 'later change')}. Call again with cursor.`,
    failure_as_above: () => 'As for the watches above.',
    some_have_no_fair_rent: () =>
      'Some listings have no fair rent, for lack of a station or of comparable listings, and are not watched.',
    checked_so_often: ({ checksADay, isHeavy }) => {
      const often =
        checksADay >= 1 ? `about ${counted(checksADay, 'time')} a day` : 'less than once a day';
      const why =
        ' It takes many page loads, of which a day has a budget: a narrower watch is checked more often.';
      return `Timed runs check this watch ${often}.${isHeavy ? why : ''}`;
    },
    listing_watch_with_conditions: () =>
      "A watch on one listing takes no filters or rules, no commute and no below_fair_rent. Give the listing's url alone, or a city to search.",
    report_unknown: () =>
      'This report did not come from checkWatches. Pass the very object that it gave, not a copy.',
    watched_search_changed: () =>
      "The site's filters no longer give the search that is watched. Try again later, or create the watch anew.",
    watch_damaged: () =>
      'What is stored of this watch is damaged, and was left untouched. Restore the file from a backup, or delete the watch and create it anew.',
    watched_rooms_unsorted: () =>
      'The results could not be sorted, and the default order skips listings. Try again later.',
    too_many_watches: ({ most }) =>
      `There are ${most} watches, which is the limit. Delete one first.`,
    watch_name_taken: ({ name }) =>
      `A watch named ${JSON.stringify(name)} exists. Delete it first, or choose another name.`,
    no_such_watch: ({ name, nearest }) => {
      const hint = nearest.length > 0 ? `Nearest: ${nearest.join(', ')}.` : 'There are none yet.';
      return `No watch is named ${JSON.stringify(name)}. ${hint}`;
    },
    watch_condition_not_set: ({ field, value, cause, options }, say) =>
      `A watch needs every condition, but ${field} ${value} could not be set. ${say(cause)} Options: ${options.join(', ')}.`,
    too_many_to_watch: ({ least, most }) =>
      `The search has at least ${least} listings, and a watch holds at most ${most}. Narrow it by area, metro, rental_type, rent or a shorter commute; rules do not reduce the listings that are read.`,
    too_many_detail_pages: ({ listings, most }) =>
      `The rules need the detail pages of ${listings} listings, and the limit is ${most}. Narrow the place or the rent, or drop the rules on the monthly total, tags, roommates and lease.`,
    no_station_to_watch: ({ causes }, say) =>
      `There is no station to watch. ${causes.map(say).join(' ')}`,
    failure_as_stored: ({ text }) => text,
    checking_watch: ({ name, number, total }) => `Checking ${name} (${number} of ${total})`,
    check_overtaken: () =>
      'Another process checked this watch at the same time, and reports its changes. If it fails to, the next check does.',
    changes_may_repeat: () =>
      'These changes could not be recorded as reported, so the next check may repeat them.',
    reading_paused: ({ loads, isFirst }) => {
      const state = isFirst
        ? 'The watch is saved, but its first reading is unfinished'
        : 'Time ran out before this watch was read to its end';
      return `${state} (${counted(loads, 'page')} so far). Check again to go on.`;
    },
  },
  zh: {
    unreadable_rents: ({ listings }) => `${listings} 套房源的租金未能确认，本次不比较它们的租金`,
    unjudged_listings: ({ listings }) =>
      `${listings} 套房源未能判断是否符合规则，本次不算新增或消失`,
    incomplete_reading: () => '未能确认已读到全部房源，没读到的本次不算消失',
    no_matches: () => '目前没有符合条件的房源，请确认条件是否写对',
    damaged_records: ({ listings }) => `有 ${listings} 条变化记录已损坏，无法显示`,
    outgrown: ({ listings, up_to }) =>
      `房源已经超过 ${listings} 套，现在只关注 ${up_to} 元以内的；想全部关注，请拆成几个范围小一些的关注`,
    check_cursor_unknown: () => '这个续读标记不是检查时给出的。请去掉它再检查一次，变化不会丢。',
    changes_left: ({ count }) => `还有 ${count} 条变化没有列出，请接着读`,
    failure_as_above: () => '原因同上。',
    some_have_no_fair_rent: () =>
      '有些房源没写地铁站，或者可比的房源太少，估不出合理租金，不在关注之列。',
    checked_so_often: ({ checksADay, isHeavy }) => {
      const often = checksADay >= 1 ? `每天大约查 ${checksADay} 次` : '要隔一天以上才查一次';
      const why = '（它要打开的页面多，而每天的页面数有上限；范围小一些就能查得更勤）';
      return `定时检查时，${often}${isHeavy ? why : ''}`;
    },
    listing_watch_with_conditions: () =>
      '关注单套房源时，不能再加筛选条件或通勤。请只给房源链接，或者改为关注某个城市的搜索。',
    report_unknown: () => '这份报告不是 checkWatches 给出的。请传入它返回的原对象，不要复制。',
    watched_search_changed: () =>
      '网站的筛选项变了，得不到原来关注的那个搜索。请稍后再试，或重新建立关注。',
    watch_damaged: () => '这个关注的记录已损坏，未做改动。请用备份恢复文件，或删除它后重新建立。',
    watched_rooms_unsorted: () => '结果没能排序，而默认顺序会漏掉房源。请稍后再试。',
    too_many_watches: ({ most }) => `关注已达 ${most} 个的上限。请先删除一个。`,
    watch_name_taken: ({ name }) => `已经有一个叫「${name}」的关注了。请先删除它，或换个名字。`,
    no_such_watch: ({ name, nearest }) => {
      const hint =
        nearest.length > 0 ? `相近的有：${nearest.join('、')}。` : '现在还没有任何关注。';
      return `没有叫「${name}」的关注。${hint}`;
    },
    watch_condition_not_set: ({ field, value, cause, options }, say) =>
      `关注需要每个条件都生效，但没能设置${nameInChinese(field)}“${value}”。${say(cause)}可选：${options.join('、')}。`,
    too_many_to_watch: ({ least, most }) =>
      `这个搜索至少有 ${least} 套房源，而一个关注最多 ${most} 套。请用区域、地铁、出租方式、租金或更短的通勤缩小范围；面积、楼层这类规则不会减少要读的房源。`,
    too_many_detail_pages: ({ listings, most }) =>
      `这些条件要打开 ${listings} 套房源的详情页，超过了 ${most} 个的上限。请缩小范围、降低最高租金，或去掉每月总价、标签、室友、租期这类条件。`,
    no_station_to_watch: ({ causes }, say) => `没有可以关注的车站。${causes.map(say).join('')}`,
    failure_as_stored: ({ errorCode, text }) => `${GISTS[errorCode] ?? ''}${text}`,
    checking_watch: ({ name, number, total }) =>
      `正在检查「${name}」（第 ${number} 个，共 ${total} 个）`,
    check_overtaken: () => '另一个进程同时检查了这一项，变化由它报告；它若没能送达，下次检查会补上',
    changes_may_repeat: () => '未能记下这些变化已经报告过，下次检查可能重复',
    reading_paused: ({ loads, isFirst }) => {
      const state = isFirst ? '已保存，但首次读取还没完成' : '本次时间不够，还没读完';
      return `${state}（已读 ${loads} 个页面），请再检查一次，会接着读`;
    },
  },
};
