// An error as the command line prints it. The code is the same in both languages.
import type { ErrorCode } from '@ziroom/driver';
import { isChinese, localise } from '../language.ts';

/** For a message that an earlier run stored, and whose Chinese this process never saw. */
const GISTS: Partial<Record<ErrorCode, string>> = {
  listing_not_found: '房源已租出或下架。',
  access_blocked: '被网站拦截了，这不等于没有房源。请在浏览器窗口里完成验证。',
  site_unavailable: '网站打不开或出了错，请稍后再试。',
  timeout: '等待超时，请稍后再试。',
  parse_error: '读不懂网站的页面，请运行 ziroom-mcp doctor。',
  browser_unavailable: '浏览器没能启动，请运行 ziroom-mcp doctor。',
  internal_error: '数据文件或本程序出了问题。',
};

export function failureLine({ code, message }: { code: string; message: string }): string {
  const text = localise(message);
  const gist = isChinese() && text === message ? GISTS[code as ErrorCode] : undefined;
  return `${code}: ${gist ?? ''}${text}`;
}
