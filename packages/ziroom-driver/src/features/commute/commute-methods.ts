import type { CommuteMethods } from '../../api/commute.ts';
import type { Runtime } from '../../runtime/runtime.ts';

export function createCommuteMethods(_runtime: Runtime): CommuteMethods {
  return {};
}
