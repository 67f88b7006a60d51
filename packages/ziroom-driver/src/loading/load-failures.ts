import { bilingual, createFailure, inChinese } from '@ziroom/core';
import type { PageClassification } from '@ziroom/list-parser';
import { type Failure, retryable, unreadablePageFailure } from '../support/failures.ts';

const HEADLESS_REMEDY = bilingual(
  'The site turns headless browsers away: turn headless off (unset ZIROOM_HEADLESS), then ' +
    'complete any check in the window.',
  '网站不接待无窗口的浏览器：请去掉 ZIROOM_HEADLESS 设置，再到窗口里完成验证。',
);
const WINDOW_REMEDY = bilingual(
  'Ask the user to complete the check in the browser window, which stays open for five minutes, ' +
    'then repeat the call. If it shows no check, wait a few minutes.',
  '请在浏览器窗口里完成验证，然后重试。如果窗口里没有验证，请过几分钟再试。',
);

/** `sign` is what showed the page to be a block. */
export function blockedFailure(url: string, sign: string | undefined, headless: boolean): Failure {
  const remedy = headless ? HEADLESS_REMEDY : WINDOW_REMEDY;
  const answer = bilingual(
    `The site answered ${url} with ${sign}.`,
    `打开 ${url} 时，网站返回了${inChinese(sign ?? '')}。`,
  );
  return createFailure(
    'access_blocked',
    bilingual(
      `${answer} This is a block, not an empty result. ${remedy}`,
      `${inChinese(answer)}这是被拦截了，不是没有房源。${inChinese(remedy)}`,
    ),
  );
}

/** `sign` is given when the page, and not its status, showed the error. */
export function serverFailure(url: string, status: number, sign?: string): Failure {
  const answer = sign ?? `HTTP ${status}`;
  const advice =
    status === 429
      ? bilingual('It asks for fewer requests: wait a minute', '网站嫌访问太频繁：请等一分钟')
      : bilingual('Wait a little', '请稍等片刻');
  const message = bilingual(
    `The site answered ${url} with ${answer}. ${advice}, then try again.`,
    `打开 ${url} 时，网站返回了 ${inChinese(answer)}。${inChinese(advice)}再试。`,
  );
  const error = createFailure('site_unavailable', message);
  const isTemporary = Boolean(sign) || status >= 500 || status === 429 || status === 408;
  return isTemporary ? retryable(error) : error;
}

export function wrongPageFailure(asked: string, landed: string): Failure {
  const message = bilingual(
    `The site led ${asked} to ${landed.slice(0, 200)}, which is not the page asked for, or never ` +
      'stops redirecting, and was not read. Check the address in a browser, or try again later.',
    `网站把 ${asked} 转到了 ${inChinese(landed).slice(0, 200)}，那不是要找的页面，或者一直在跳转，所以没有读取。请用浏览器看看这个网址，或稍后再试。`,
  );
  return createFailure('site_unavailable', message);
}

/** `missing` names the markup that the expected kind of page would have. */
export function unrecognisedPageFailure(
  url: string,
  { title, sign }: Pick<PageClassification, 'title' | 'sign'>,
  missing: string,
): Failure {
  return unreadablePageFailure(
    url,
    title,
    sign ?? bilingual(`it has no ${missing}`, `里面没有${inChinese(missing)}`),
  );
}
