import { createFailure } from '@ziroom/core';
import { expect, test } from 'vitest';
import { BlockPolicy } from '../src/loading/block-policy.ts';

const BLOCK = createFailure('access_blocked', 'Blocked.');
const GONE = createFailure('listing_not_found', 'Gone.');
const NO_BROWSER = createFailure('browser_unavailable', 'Closed.');

test.each([
  [0, [GONE, BLOCK], [false, true]],
  [1, [BLOCK, BLOCK], [false, true]],
  [1, [BLOCK, GONE, BLOCK], [false, false, false]],
  [1, [NO_BROWSER], [true]],
] as const)('tolerating %i blocks, case %#', (blocksToTolerate, failures, expected) => {
  const policy = new BlockPolicy({ blocksToTolerate });
  const stops = failures.map((error) => {
    policy.recordFailure(error);
    return policy.shouldStop(error, new AbortController().signal);
  });
  expect(stops).toEqual(expected);
});
