import { failure } from '@ziroom/core';
import type { Fault } from '../task.ts';

export function wrongPage(asked: number, served: string): Fault {
  const message = `Asked for page ${asked}, the site served ${served}, which was not read. Try again.`;
  return failure('site_unavailable', message);
}
