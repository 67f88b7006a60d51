// The programs that are measured, each with a browser of its own on the loopback site.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { FakeSite } from '@ziroom/driver/fake';
import { installedBrowser, type Loopback } from '@ziroom/driver/testing';
import { findCityByName } from '@ziroom/list-parser';
import { metroFileOf } from '../../packages/ziroom-driver/src/reading/metro/metro-files.ts';
import { BINARY, type Connection, connect } from '../lib/mcp.ts';
import { CITY } from './city.ts';

export const executablePath: string = installedBrowser() ?? '';

export interface Installation {
  readonly command: readonly [string, ...string[]];
  /** The default settings, but for a hidden window, the loopback proxy and an empty data folder. */
  readonly env: Record<string, string>;
}

function replaceInBuild(folder: string, pattern: RegExp, text: string): void {
  const scripts = readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .map((name) => join(folder, name));
  const script = scripts.find((path) => pattern.test(readFileSync(path, 'utf8')));
  assert.ok(script, `the build has no ${pattern}`);
  writeFileSync(script, readFileSync(script, 'utf8').replace(pattern, text));
}

/**
 * A fresh copy of the built program. It takes only a metro file whose size and hash it knows, so the
 * copy is given those of the invented city's file. Nothing else in it differs.
 */
export function install(loopback: Loopback, site: FakeSite): Installation {
  const home = mkdtempSync(join(loopback.folder, 'home-'));
  const built = dirname(BINARY);
  cpSync(built, join(home, 'dist'), { recursive: true });
  cpSync(join(built, '..', 'package.json'), join(home, 'package.json'));
  symlinkSync(join(built, '..', 'node_modules'), join(home, 'node_modules'), 'junction');

  const real = metroFileOf(findCityByName(CITY)._unsafeUnwrap());
  const metro = Buffer.from(site.metroFile(CITY));
  const sha256 = createHash('sha256').update(metro).digest('hex');
  replaceInBuild(
    join(home, 'dist'),
    new RegExp(`bytes: ${real.bytes},\\s*sha256: "${real.sha256}"`),
    `bytes: ${metro.length}, sha256: "${sha256}"`,
  );
  mkdirSync(join(home, 'metro'));
  writeFileSync(join(home, 'metro', real.name), metro);

  const { ZIROOM_MIN_INTERVAL_MS: _, ...atDefaultPace } = loopback.env;
  return {
    command: [process.execPath, join(home, 'dist', basename(BINARY))],
    env: {
      ...atDefaultPace,
      ZIROOM_CHROME_PATH: executablePath,
      ZIROOM_DATA_DIR: join(home, 'data'),
      ZIROOM_METRO_URL: join(home, 'metro'),
    },
  };
}

export function startServer({ env, command }: Installation): Promise<Connection> {
  return connect(env, command);
}

/** `@playwright/mcp`, which an agent would otherwise use. */
export function startPeer({ env, proxy, folder }: Loopback): Promise<Connection> {
  const manifest = createRequire(import.meta.url).resolve('@playwright/mcp/package.json');
  const flags = [
    '--headless',
    '--isolated',
    '--no-sandbox',
    '--executable-path',
    executablePath,
    '--proxy-server',
    proxy,
  ];
  const command = [process.execPath, join(dirname(manifest), 'cli.js'), ...flags];
  return connect({ ...env }, command, folder);
}
