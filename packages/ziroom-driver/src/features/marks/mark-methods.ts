import PQueue from 'p-queue';
import type { MarkMethods } from '../../api/marks.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { listMarks } from './list-marks.ts';
import { markListing } from './mark-listing.ts';

export function createMarkMethods(runtime: Runtime): MarkMethods {
  const writes = new PQueue({ concurrency: 1 });
  return {
    markListing: (request, options) => markListing(runtime, writes, request, options),
    listMarkedListings: (request, options) => listMarks(runtime, request, options),
  };
}
