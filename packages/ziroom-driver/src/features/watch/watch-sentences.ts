// How the state of a watch, and of its check, is put to a renter.
import type { Problem } from './watch-reading.ts';

export const NO_CHANGES = '没有变化';
export const NO_CHANGES_SEEN = '读到的部分没有变化';
export const NOT_REACHED = '本次没有轮到，请再检查一次';
export const CHECKED_EARLIER = '本轮刚才已检查过，这次没有再查';
export const OVERTAKEN = '另一个进程同时检查了这一项，变化由它报告；它若没能送达，下次检查会补上';
export const MAY_REPEAT = '未能记下这些变化已经报告过，下次检查可能重复';

export function summaryOf(name: string, parts: readonly string[]): string {
  return `「${name}」${parts.filter(Boolean).join('；')}`;
}

export function watchStarted(listings: number): string {
  return `已开始关注，现有 ${listings} 套房源`;
}

export function checkFailed(code: string, wasPartlyRead: boolean): string {
  if (wasPartlyRead) {
    return `检查中途失败（${code}），只比较了已读到的房源`;
  }
  return `检查失败（${code}），不代表房源有变，上次的记录保持不变`;
}

export function readingPaused(loads: number, isFirst: boolean): string {
  const state = isFirst ? '已保存，但首次读取还没完成' : '本次时间不够，还没读完';
  return `${state}（已读 ${loads} 个页面），请再检查一次，会接着读`;
}

export function describeProblem({ code, listings }: Problem): string {
  switch (code) {
    case 'unreadable_rents':
      return `${listings} 套房源的租金未能确认，本次不比较它们的租金`;
    case 'unjudged_listings':
      return `${listings} 套房源未能判断是否符合规则，本次不算新增或消失`;
    case 'incomplete_reading':
      return '未能确认已读到全部房源，没读到的本次不算消失';
    case 'damaged_records':
      return `有 ${listings} 条变化记录已损坏，无法显示`;
    case 'no_matches':
      return '目前没有符合条件的房源，请确认条件是否写对';
  }
}
