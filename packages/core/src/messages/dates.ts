// Why a typed date is refused. Each completes a sentence whose subject is that text.
import type { Messages } from './catalogue.ts';

export interface DateFault {
  readonly code:
    | 'date_order_unclear'
    | 'date_calendar_unclear'
    | 'date_is_lunar'
    | 'date_open_ended'
    | 'date_has_no_day'
    | 'date_impossible'
    | 'date_in_future'
    | 'date_unreadable';
}

export type DateNote =
  | DateFault
  | { readonly code: 'moment_refused'; readonly typed: string; readonly fault: DateFault };

export const DATE_MESSAGES: Messages<DateNote> = {
  en: {
    date_order_unclear: () =>
      'is ambiguous, since its day, month and year can be read in more than one order',
    date_calendar_unclear: () =>
      'is ambiguous, since it may count from 元旦, 春节 or another festival',
    date_is_lunar: () =>
      'is in the lunar calendar, of which only festivals and days of 正月 are read',
    date_open_ended: () => 'is ambiguous, since it says after which day, but not how long after',
    date_has_no_day: () => 'names a week, month or year but no day',
    date_impossible: () => 'is not a day of the calendar',
    date_in_future: () => 'is in the future',
    date_unreadable: () => 'cannot be read as a date',
    moment_refused: ({ typed, fault }, say) =>
      `since: ${JSON.stringify(typed)} ${say(fault)}. Give a time such as 2026-12-25T08:00:00+08:00, 昨天 or 3小时前.`,
  },
  zh: {
    date_order_unclear: () => '有歧义，年、月、日的顺序不止一种读法',
    date_calendar_unclear: () => '有歧义，看不出是从元旦、春节还是别的节日算起',
    date_is_lunar: () => '是农历日期，而农历只能识别节日和正月里的日子',
    date_open_ended: () => '有歧义，只说了在哪天之后，没有说具体哪一天',
    date_has_no_day: () => '只说了哪一周、哪个月或哪一年，没有写哪一天',
    date_impossible: () => '不是日历上有的日子',
    date_in_future: () => '还没有到',
    date_unreadable: () => '看不出是日期',
    moment_refused: ({ typed, fault }, say) =>
      `起始时间“${typed}”${say(fault)}。请写成 2026-12-25T08:00、昨天 或 3小时前。`,
  },
};
