import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The real networks, beside the checkout. As a source it keeps tests off the public hosts. */
export const REAL_METRO_FOLDER: string = fileURLToPath(
  new URL('../../../../shared/metro', import.meta.url),
);

/** Tests that need the real networks skip without them, but never in CI. */
export const noRealMetro: boolean = !existsSync(REAL_METRO_FOLDER) && !process.env.CI;
