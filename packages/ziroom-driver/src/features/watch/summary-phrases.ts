// A watch's `summary`, which is for the renter, and so is always Chinese.
import { type Note, sayIn } from '../../messages/index.ts';

export const NO_CHANGES = '没有变化';
export const NO_CHANGES_SEEN = '读到的部分没有变化';
export const NOT_REACHED = '本次没有轮到，请再检查一次';
export const CHECKED_EARLIER = '本轮刚才已检查过，这次没有再查';

export function summaryOf(name: string, parts: readonly (string | Note)[]): string {
  const say = sayIn('zh');
  const phrases = parts.map((part) => (typeof part === 'string' ? part : say(part)));
  return `「${name}」${phrases.filter(Boolean).join('；')}`;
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
