import { bilingual, createFailure, inChinese } from '@ziroom/core';
import type { Failure } from '../support/failures.ts';

export function wrongPageNumberFailure(asked: number, served: string): Failure {
  const message = bilingual(
    `Asked for page ${asked}, the site served ${served}, which was not read. Try again.`,
    `要的是第 ${asked} 页，网站给的却是${inChinese(served)}，所以没有读取。请重试。`,
  );
  return createFailure('site_unavailable', message);
}

export function filtersNotHeldFailure(url: string): Failure {
  const message = bilingual(
    `${url} did not hold the search's filters.`,
    `${url} 没有保留搜索条件。`,
  );
  return createFailure('site_unavailable', message);
}
