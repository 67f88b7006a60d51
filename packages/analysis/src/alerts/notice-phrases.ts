// How a renter is told that a watch has stopped seeing, and what to do about it.
import { groupBy } from 'es-toolkit';
import { cutToLength, harmless, type Paragraph } from './message.ts';
import { EVERY_WATCH, type Fault, type Notices, SAVED_ROOMS } from './troubles.ts';

// These keep the notices within the smallest message, 企业微信's.
const LONGEST_NAME = 16;
const MOST_NAMED = 3;

const SEE_THE_CAUSE = '请在电脑上运行 ziroom-mcp watch check 查看原因。';
const SITE_IS_DOWN = `打不开自如网站，或者网站要求暂停访问。如果电脑的网络正常，${SEE_THE_CAUSE}`;

const ADVICE: Readonly<Record<string, string>> = {
  access_blocked:
    '自如网站要求人工验证。请在电脑上运行 ziroom-mcp watch check，并在弹出的浏览器窗口里完成验证。',
  browser_unavailable:
    '浏览器没能启动。请确认电脑已登录、装有 Chrome 或 Edge，再运行 ziroom-mcp doctor。',
  site_unavailable: SITE_IS_DOWN,
  timeout: SITE_IS_DOWN,
  parse_error: '认不出自如的页面，网站可能改版了。请升级 ziroom-mcp，或运行 ziroom-mcp doctor。',
  disk_unwritable: '电脑上的数据文件夹写不进去，请看看磁盘是不是满了。',
  run_too_long: '一轮检查太久，没能查完。请删掉几个关注，或缩小范围。',
  over_budget: '每天可打开的页面数不够用。请删掉几个关注，或缩小范围。',
  unreadable_rents: '有些房源的租金读不出来，它们降价时不会提醒。请运行 ziroom-mcp doctor。',
  unjudged_listings: `有些房源无法判断是否符合条件，可能漏报。${SEE_THE_CAUSE}`,
  incomplete_reading: `有些房源总是读不到，可能漏报。${SEE_THE_CAUSE}`,
  outgrown: '房源多到超过了上限，现在只关注最便宜的那部分。想全部关注，请缩小范围。',
};

function nameWatches(names: readonly string[]): string {
  if (names.includes(EVERY_WATCH)) {
    return '所有关注';
  }
  const watches = [...new Set(names)].filter((name) => name !== SAVED_ROOMS);
  const named = watches
    .slice(0, MOST_NAMED)
    .map((name) => `「${harmless(cutToLength(name, LONGEST_NAME))}」`);
  const ofWatches =
    named.join('') + (watches.length > MOST_NAMED ? `等 ${watches.length} 项关注` : '');
  return [ofWatches, names.includes(SAVED_ROOMS) ? '收藏的房源' : ''].filter(Boolean).join('和');
}

function stateOf({ severity, cause }: Fault): string {
  if (cause === 'outgrown') {
    return '的范围太大了。';
  }
  const state = severity === 'blind' ? '只查到一部分' : '检查失败';
  return `${state}，恢复之前，没有消息不代表没有新房源。`;
}

/** Every cause is named, so that none hides another. */
function alarmParagraphs(alarms: readonly Fault[]): Paragraph[] {
  return Object.entries(groupBy(alarms, stateOf)).map(([state, alike]) => {
    const advice = new Set(alike.map(({ cause }) => ADVICE[cause] ?? SEE_THE_CAUSE));
    const names = nameWatches(alike.map(({ watch }) => watch));
    return { lines: [names + state, ...advice] };
  });
}

/** For a message's title. Beside rooms, only an alarm is worth a place there. */
export function noticeHeadline(notices: Notices, hasRooms: boolean): string {
  const { alarms, recovered, daysMissed } = notices;
  if (alarms.some(({ severity }) => severity === 'blocked')) {
    return '需要你完成验证';
  }
  if (alarms.length > 0) {
    return '检查出了问题';
  }
  if (hasRooms) {
    return '';
  }
  return recovered.length > 0 || daysMissed !== undefined ? '检查已恢复' : '仍在为你留意';
}

export function noticeParagraphs(notices: Notices, hasRooms: boolean): Paragraph[] {
  const { alarms, recovered, daysMissed, isAlive } = notices;
  const lines = [
    recovered.length > 0 ? `${nameWatches(recovered)}已恢复正常，有变化会继续通知你。` : '',
    daysMissed === undefined
      ? ''
      : `之前有 ${daysMissed} 天没有检查，电脑可能关机或休眠了。这期间上架又租掉的房源，没能通知你。`,
    isAlive && !hasRooms ? '检查一直在照常进行，只是这一周没有需要通知你的房源。' : '',
  ];
  return [...alarmParagraphs(alarms), ...lines.filter(Boolean).map((line) => ({ lines: [line] }))];
}
