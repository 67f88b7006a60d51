import { createFailure } from '@ziroom/core';
import type { Failure } from '../support/failures.ts';

export function wrongPageNumberFailure(asked: number, served: string): Failure {
  const message = `Asked for page ${asked}, the site served ${served}, which was not read. Try again.`;
  return createFailure('site_unavailable', message);
}
