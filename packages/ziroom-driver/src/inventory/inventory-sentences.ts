// What replies say of the age of their facts, and of a request that is too large.
import { bilingual, inChinese } from '@ziroom/core';
import { MOST_LOADS, type Visit } from './visit.ts';

function describeMinutes(minutes: number): string {
  return minutes === 0
    ? bilingual('under a minute', '不到 1 分钟')
    : bilingual(`up to ${minutes} minute${minutes === 1 ? '' : 's'}`, `最多 ${minutes} 分钟`);
}

/** Nothing if every fact was read for this request. */
export function describeAge({ minutesRemembered }: Visit): string[] {
  const ages = minutesRemembered === undefined ? [] : [describeMinutes(minutesRemembered)];
  return ages.map((age) =>
    bilingual(
      `This is from memory, ${age} old; max_age_minutes 0 reads it all again.`,
      `用到了${inChinese(age)}前读到的数据；加上 --max-age-minutes 0 可以全部重新读取。`,
    ),
  );
}

export function describeComparablesAge({ minutesRemembered }: Visit): string[] {
  const ages = minutesRemembered === undefined ? [] : [describeMinutes(minutesRemembered)];
  return ages.map((age) =>
    bilingual(
      `The comparables are from memory, ${age} old.`,
      `用来比价的房源是${inChinese(age)}前读到的。`,
    ),
  );
}

export function describeTooManyLoads(least: number): string {
  return bilingual(
    `It would take at least ${least} page loads, and the limit is ${MOST_LOADS}.`,
    `至少要打开 ${least} 个页面，超过了 ${MOST_LOADS} 个的上限。`,
  );
}
