// What a caller is told about its rules.

import { bilingual, inChinese } from '@ziroom/core';
import type { DateProblem } from './typed-date.ts';

const DATE_PROBLEMS: Readonly<Record<DateProblem, string>> = {
  ambiguous: bilingual(
    'is ambiguous, since its day, month and year can be read in more than one order',
    '有歧义，年、月、日的顺序不止一种读法',
  ),
  impossible: bilingual('is not a day of the calendar', '不是日历上有的日子'),
  no_day: bilingual('names a month but no day', '只有月份，没有写哪一天'),
  unreadable: bilingual('cannot be read as a date', '看不出是日期'),
};

export function describeDateProblem(typed: string, problem: DateProblem): string {
  return bilingual(
    `rules.move_in_by: "${typed}" ${DATE_PROBLEMS[problem]}. ` +
      'Write it like 2027-02-01, 2027/2/1 or 2月1日.',
    `入住日期“${typed}”${inChinese(DATE_PROBLEMS[problem])}。请写成 2027-02-01、2027/2/1 或 2月1日。`,
  );
}

export function describeDateReading(typed: string, date: string): string {
  return bilingual(
    `rules.move_in_by: "${typed}" was read as ${date}.`,
    `入住日期“${typed}”已按 ${date} 理解。`,
  );
}

export function describePastDate(date: string, today: string): string {
  return bilingual(
    `rules.move_in_by: ${date} is already past (today is ${today}). Check the year.`,
    `入住日期 ${date} 已经过了（今天是 ${today}）。请检查年份。`,
  );
}

export function describeUnseenTag(
  rule: 'required_tags' | 'excluded_tags',
  tag: string,
  nearest: readonly string[],
): string {
  const effect =
    rule === 'required_tags'
      ? bilingual('none could pass', '一套也通不过')
      : bilingual('it excluded none', '一套也没有排除');
  return bilingual(
    `rules.${rule}: no listing that was read has "${tag}", so ${effect}. ` +
      `The nearest that they have: ${nearest.join(', ')}.`,
    `读到的房源都没有“${tag}”这个标签，所以${inChinese(effect)}。它们有的标签里，相近的是：${nearest.join(', ')}。`,
  );
}

export function describeSeveralFeatures(features: readonly string[]): string {
  return bilingual(
    `filters.features: the site takes ${features.join(', ')} as "any of", so a listing may have ` +
      'only one of them. To require them all, give them in rules.required_tags too.',
    `网站把 ${features.join(', ')} 当作“有其一即可”，所以房源可能只具备其中一项。如果都要，请同时写进 --required-tags。`,
  );
}
