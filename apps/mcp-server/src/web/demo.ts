import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ZiroomOptions } from '@ziroom/driver';
import { type Host, thisHost } from '../host.ts';

export interface Demo {
  readonly options: ZiroomOptions;
  /** Its home is the scratch folder, and it runs no program, so no scheduler hears of it. */
  readonly host: Host;
}

/**
 * The fake site, with a scratch folder that goes as the process ends. Of the user's settings, it
 * keeps only how to find the browser that draws pictures.
 */
export function prepareDemo({ chromePath, environment, onDebug }: ZiroomOptions): Demo {
  const home = mkdtempSync(join(tmpdir(), 'ziroom-demo-'));
  process.once('exit', () => {
    try {
      rmSync(home, { recursive: true, force: true });
    } catch {
      // On Windows, SQLite may still hold a file. The system clears its temporary folder.
    }
  });
  return {
    options: { backend: 'fake', dataDir: join(home, 'data'), chromePath, environment, onDebug },
    host: {
      ...thisHost(),
      home,
      environment: { ZIROOM_BACKEND: 'fake' },
      run: async () => ({ kind: 'succeeded' }),
    },
  };
}
