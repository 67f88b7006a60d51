import { paramId, readUrlParams } from './url-params.ts';

/** The page's token in a path such as /z/z2-p3/. */
const PAGE_IN_PATH = /[-/]p(?<page>\d+)(?=[-/]|$)/;

/** The same for all addresses of one page of one search, whatever changing tokens they carry. */
export function listPageKey(address: string): string {
  const { host, pathname } = new URL(address);
  const page = PAGE_IN_PATH.exec(pathname)?.groups?.page ?? '1';
  const params = readUrlParams(address).map(paramId).sort();
  return JSON.stringify([host, page, ...params]);
}
