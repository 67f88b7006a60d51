import { atomsOf } from './list-url.ts';

/** The same for all addresses of one page of one search, whatever changing tokens they carry. */
export function listPageKey(address: string): string {
  const { host, pathname } = new URL(address);
  const page = /[-/]p(\d+)(?=[-/]|$)/.exec(pathname)?.[1] ?? '1';
  return JSON.stringify([host, page, ...[...atomsOf(address)].sort()]);
}
