import type { MarkMethods } from '../../api/marks.ts';
import type { Runtime } from '../../runtime/runtime.ts';

export function createMarkMethods(_runtime: Runtime): MarkMethods {
  return {};
}
