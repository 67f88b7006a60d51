// The web app's server in this process, on a fake site. It needs no test runner, so that the
// benchmark can use it too.
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ZiroomOptions } from '@ziroom/driver';
import { createZiroomOn, FakeSite } from '@ziroom/driver/fake';
import type { AppFiles } from '../src/web/app-files.ts';
import { startAppServer } from '../src/web/server.ts';

export interface AppOptions {
  readonly site?: FakeSite;
  readonly ziroom?: ZiroomOptions;
}

/** Its home is a scratch folder, and its scheduler's commands are only written down in `host.ran`. */
export async function startAppOnFakeSite(files: AppFiles, options: AppOptions = {}) {
  const { site = new FakeSite() } = options;
  const home = mkdtempSync(join(tmpdir(), 'ziroom-app-'));
  const ziroom = createZiroomOn(site, {
    language: 'zh',
    dataDir: join(home, 'data'),
    environment: process.env,
    ...options.ziroom,
  });
  const host = {
    platform: 'linux' as const,
    home,
    userId: 1000,
    environment: { ZIROOM_BACKEND: 'fake' },
    node: process.execPath,
    script: import.meta.filename,
    ran: [] as (readonly string[])[],
    refuses: (_words: readonly string[]): boolean => false,
    async run(words: readonly string[]) {
      host.ran.push(words);
      const refusal = { kind: 'failed', reason: 'refused' } as const;
      return host.refuses(words) ? refusal : ({ kind: 'succeeded' } as const);
    },
  };
  const services = { ziroom, host, files, isFakeSite: true, isDemo: false };
  let server = await startAppServer(services, 0);
  const { origin, port } = new URL(server.address);
  return {
    site,
    ziroom,
    host,
    origin,
    /** The address of a route, with the keys. */
    addressOf: (path = '/'): string => origin + path + new URL(server.address).hash,
    /** As when the program has ended. */
    stop: (): Promise<void> => server.close(),
    /** On the same port and data, with new keys. */
    async restart(): Promise<void> {
      await server.close();
      server = await startAppServer(services, Number(port));
    },
    async close(): Promise<void> {
      await server.close();
      await ziroom.close();
      // On Windows, SQLite may hold its file until the statements have been collected.
      await rm(home, { recursive: true, force: true }).catch(() => undefined);
    },
  };
}
