// How a renter is told that a watch has stopped seeing, and what to do about it.
import { cutToLength, harmless, type Paragraph } from './message.ts';
import type { HealthNews, Trouble } from './troubles.ts';

/** Stands for every watch, when not even their list could be read. No watch has an empty name. */
export const EVERY_WATCH = '';

// These keep a warning within the smallest message, 企业微信's.
const LONGEST_NAME = 20;
const MOST_NAMED = 3;
const MOST_CAUSES = 2;

const SEE_THE_CAUSE = '请在电脑上运行 ziroom-mcp watch check 查看原因。';
const SITE_IS_DOWN = `打不开自如网站。请检查电脑的网络；如果网络正常，${SEE_THE_CAUSE}`;

const ADVICE: Readonly<Record<string, string>> = {
  access_blocked:
    '自如网站要求人工验证。请在电脑上运行 ziroom-mcp watch check，并在弹出的浏览器窗口里完成验证。',
  browser_unavailable:
    '浏览器没能启动。请确认电脑已登录、装有 Chrome 或 Edge，再运行 ziroom-mcp doctor。',
  site_unavailable: SITE_IS_DOWN,
  timeout: SITE_IS_DOWN,
  parse_error: '认不出自如的页面，网站可能改版了。请升级 ziroom-mcp，或运行 ziroom-mcp doctor。',
  unreadable_rents: `有些房源的租金读不出来，它们降价时不会提醒。${SEE_THE_CAUSE}`,
  unjudged_listings: `有些房源无法判断是否符合条件，可能漏报。${SEE_THE_CAUSE}`,
};

function nameWatches(names: readonly string[]): string {
  if (names.includes(EVERY_WATCH)) {
    return '所有关注';
  }
  const named = names
    .slice(0, MOST_NAMED)
    .map((name) => `「${harmless(cutToLength(name, LONGEST_NAME))}」`);
  return named.join('') + (names.length > MOST_NAMED ? `等 ${names.length} 项关注` : '');
}

function describeAlarms(alarms: readonly Trouble[]): Paragraph {
  const names = nameWatches(alarms.map(({ watch }) => watch));
  const causes = [...new Set(alarms.map(({ cause }) => cause))].slice(0, MOST_CAUSES);
  const advice = new Set(causes.map((cause) => ADVICE[cause] ?? SEE_THE_CAUSE));
  const isBlindOnly = alarms.every(({ severity }) => severity === 'blind');
  const state = isBlindOnly ? '连续几次只查到一部分' : '检查失败';
  return { lines: [`${names}${state}，恢复之前，没有消息不代表没有新房源。`, ...advice] };
}

/** For a message's title. Empty if there is no news. */
export function healthHeadline({ alarms, recovered }: HealthNews): string {
  if (alarms.some(({ severity }) => severity === 'blocked')) {
    return '需要你完成验证';
  }
  if (alarms.length > 0) {
    return '检查出了问题';
  }
  return recovered.length > 0 ? '检查已恢复' : '';
}

export function healthParagraphs({ alarms, recovered }: HealthNews): Paragraph[] {
  const recovery = { lines: [`${nameWatches(recovered)}已恢复正常，有变化会继续通知你。`] };
  return [
    ...(alarms.length > 0 ? [describeAlarms(alarms)] : []),
    ...(recovered.length > 0 ? [recovery] : []),
  ];
}
