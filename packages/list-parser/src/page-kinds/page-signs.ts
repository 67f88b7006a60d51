import { bilingual } from '@ziroom/core';

/** What shows a page to be a block, a check, or broken. */
export type PageSign =
  | { readonly kind: 'slider' | 'unfinished_check' | 'empty_body' | 'cut_short' }
  | { readonly kind: 'status'; readonly status: number }
  | { readonly kind: 'title'; readonly title: string }
  | { readonly kind: 'unparsable'; readonly reason: string };

/** Words that complete "The site answered with …". */
export function describeSign(sign: PageSign): string {
  switch (sign.kind) {
    case 'slider':
      return bilingual('a slider check', '滑块验证');
    case 'unfinished_check':
      return bilingual('a check that did not finish by itself', '一个没有自动完成的验证');
    case 'empty_body':
      return bilingual('an empty body', '空白内容');
    case 'cut_short':
      return bilingual('a page that broke off half-way', '一个加载到一半就中断的页面');
    case 'status':
      return `HTTP ${sign.status}`;
    case 'title':
      return bilingual(
        `a page titled ${JSON.stringify(sign.title)}`,
        `标题为 ${JSON.stringify(sign.title)} 的页面`,
      );
    case 'unparsable':
      return sign.reason;
  }
}
