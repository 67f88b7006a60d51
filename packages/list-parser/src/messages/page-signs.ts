// What shows a page to be a block, a check, or broken. Each completes "The site answered with …".
import type { Messages } from '@ziroom/core';

export type PageSign =
  | { readonly code: 'sign_slider' | 'sign_unfinished_check' }
  | { readonly code: 'sign_empty_body' | 'sign_cut_short' }
  | { readonly code: 'sign_status'; readonly status: number }
  | { readonly code: 'sign_title'; readonly title: string };

export const PAGE_SIGN_MESSAGES: Messages<PageSign> = {
  en: {
    sign_slider: () => 'a slider check',
    sign_unfinished_check: () => 'a check that did not finish by itself',
    sign_empty_body: () => 'an empty body',
    sign_cut_short: () => 'a page that broke off half-way',
    sign_status: ({ status }) => `HTTP ${status}`,
    sign_title: ({ title }) => `a page titled ${JSON.stringify(title)}`,
  },
  zh: {
    sign_slider: () => '滑块验证',
    sign_unfinished_check: () => '一个没有自动完成的验证',
    sign_empty_body: () => '空白内容',
    sign_cut_short: () => '一个加载到一半就中断的页面',
    sign_status: ({ status }) => `状态码 HTTP ${status}`,
    sign_title: ({ title }) => `标题为“${title}”的页面`,
  },
};
