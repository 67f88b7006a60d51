// Adds what the product offers today to the record of what is promised. At a release, build and
// run:
//   pnpm exec tsx scripts/record-release.ts [another built checkout]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { RECORD_FILE, REPOSITORY, surfaceOf } from '../apps/mcp-server/test/surface/index.ts';
import {
  brokenPromises,
  formatSurface,
  parseSurface,
} from '../apps/mcp-server/test/surface/record.ts';

const today = await surfaceOf(resolve(process.argv[2] ?? REPOSITORY));
const released = parseSurface(existsSync(RECORD_FILE) ? readFileSync(RECORD_FILE, 'utf8') : '');
const broken = brokenPromises(released, today);
if (broken.length > 0) {
  console.error(`The record is unchanged, since these promises are broken:\n${broken.join('\n')}`);
  process.exitCode = 1;
} else {
  // With nothing broken, today's surface holds all of the record.
  writeFileSync(RECORD_FILE, formatSurface(today));
  console.log(
    `Recorded ${today.size} entries in ${RECORD_FILE}; ${released.size} were there before.`,
  );
}
