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
      return 'a slider check';
    case 'unfinished_check':
      return 'a check that did not finish by itself';
    case 'empty_body':
      return 'an empty body';
    case 'cut_short':
      return 'a page that broke off half-way';
    case 'status':
      return `HTTP ${sign.status}`;
    case 'title':
      return `a page titled ${JSON.stringify(sign.title)}`;
    case 'unparsable':
      return sign.reason;
  }
}
