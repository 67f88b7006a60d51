// Replies are bilingual. What goes on the page itself is in Chinese alone.
import { bilingual, createFailure, inChinese } from '@ziroom/core';
import { MOST_SHOWN } from '../../api/pages.ts';
import type { Failure } from '../../support/failures.ts';

export const NOTHING_TO_SHOW: Failure = createFailure(
  'invalid_argument',
  bilingual(
    'There is nothing to show: no listing has that mark. Give urls, or mark some listings first.',
    '没有可以展示的房源：还没有这样标记过的房源。',
  ),
);

export const NO_SUCH_PAGE: Failure = createFailure(
  'invalid_argument',
  '这个页面已经清理掉了，请让助手重新生成。 That page has been cleared: call show_listings again.',
);

export const SHOWN_BY_CARD = '详情页未能读取，这里只有搜索列表上的信息';
export const DOUBTFUL_RENT = '租金没能从价格图片核实，请以页面为准';

export function tooManyMarked(left: number): string {
  return bilingual(
    `A page holds ${MOST_SHOWN} listings, so the ${left} that were marked earliest are not on it.`,
    `一页最多 ${MOST_SHOWN} 套，最早标记的 ${left} 套没有列入。`,
  );
}

export function photosMissed(count: number): string {
  return bilingual(`${count} photos could not be fetched.`, `有 ${count} 张照片没能取到。`);
}

export function withoutMetro({ message }: Failure): string {
  return bilingual(
    `The page has no metro lines and no commute times. ${message}`,
    `页面上没有地铁线路和通勤时间。${inChinese(message)}`,
  );
}

export function withoutImage({ message }: Failure): string {
  return bilingual(
    `There is no image, but the page was written. ${message}`,
    `没能生成长图，但网页已经保存。${inChinese(message)}`,
  );
}

export function pageSummary(shown: number, left: number, html: string): string {
  const size = `${Math.ceil(Buffer.byteLength(html) / 1000)} KB`;
  return bilingual(
    `The page shows ${shown} listings (${size}).${left > 0 ? ` ${left} could not be read.` : ''}`,
    `页面上有 ${shown} 套房源（${size}）。${left > 0 ? `另有 ${left} 套未能读取。` : ''}`,
  );
}

export function pageNotSaved(folder: string, reason: string, cause: unknown): Failure {
  const message = bilingual(
    `The page cannot be written in ${folder} (${reason}). Check ZIROOM_DATA_DIR.`,
    `页面无法写入 ${folder}（${reason}）。请检查 ZIROOM_DATA_DIR。`,
  );
  return createFailure('internal_error', message, cause);
}
