import type { MarkMethods } from '../../api/marks.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { listMarks } from './list-marks.ts';
import { markListing } from './mark-listing.ts';

export function createMarkMethods(runtime: Runtime): MarkMethods {
  return {
    markListing: (request, options) => markListing(runtime, request, options),
    listMarkedListings: (request, options) => listMarks(runtime, request, options),
  };
}
