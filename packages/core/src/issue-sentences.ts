// What is wrong with one argument, for the faults that the schema library words itself.
import type { z } from 'zod';
import { bilingual, inChinese } from './bilingual.ts';

const UNITS: Readonly<Record<string, string>> = { string: ' 个字', array: ' 项' };
const KINDS: Readonly<Record<string, string>> = {
  int: '整数',
  number: '数字',
  string: '文字',
  boolean: ' true 或 false',
};

function issueInChinese(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'too_big':
      return `${issue.inclusive ? '不能超过' : '必须小于'} ${issue.maximum}${UNITS[issue.origin] ?? ''}`;
    case 'too_small':
      return `${issue.inclusive ? '至少要' : '必须大于'} ${issue.minimum}${UNITS[issue.origin] ?? ''}`;
    case 'invalid_value':
      return `只能是 ${issue.values.join('、')} 之一`;
    case 'invalid_type':
      return KINDS[issue.expected] ? `应为${KINDS[issue.expected]}` : '格式不对';
    default:
      return '格式不对';
  }
}

/** A schema's own message has its Chinese already. */
export function issueMessage(issue: z.core.$ZodIssue): string {
  const isOwn = inChinese(issue.message) !== issue.message;
  return isOwn ? issue.message : bilingual(issue.message, issueInChinese(issue));
}
