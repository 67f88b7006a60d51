import { existsSync } from 'node:fs';
import { unescape as decode } from 'node:querystring';
import { err, ok, type Result } from 'neverthrow';
import type { Browser, BrowserContextOptions, BrowserType, LaunchOptions } from 'playwright';
import type { Failure } from '../../support/failures.ts';
import { thisMachine } from '../../support/machine.ts';
import type { Settings } from '../../support/settings.ts';
import {
  isAboutDisplay,
  isAboutProxy,
  type LaunchAttempt,
  noBrowserFailure,
  noDisplayFailure,
  proxyFailure,
} from './browser-failures.ts';
import { connect } from './connect.ts';
import { listBrowserPaths } from './find-browser.ts';

const START_LIMIT_MS = 30_000;

export interface LaunchedBrowser {
  readonly browser: Browser;
  readonly source: string;
}

export function getProxyOptions({ proxy }: Settings): BrowserContextOptions['proxy'] {
  if (!proxy) {
    return undefined;
  }
  const { protocol, host, username, password } = new URL(proxy);
  const login = username ? { username: decode(username), password: decode(password) } : {};
  return { server: `${protocol}//${host}`, ...login };
}

/** MCP clients do not pass DISPLAY on. A desktop's first display is then the one to try. */
function withDisplay({ environment, headless }: Settings): Settings['environment'] {
  const lacksOne = environment && process.platform === 'linux' && !headless && !environment.DISPLAY;
  return lacksOne && existsSync('/tmp/.X11-unix/X0')
    ? { ...environment, DISPLAY: ':0' }
    : undefined;
}

/**
 * Connects to the browser that the settings name, or starts the first installed one that will
 * start.
 */
export async function launch(settings: Settings): Promise<Result<LaunchedBrowser, Failure>> {
  const { chromium } = await import('playwright');
  if (settings.cdpUrl) {
    // The address may hold a secret in its path or query.
    const { origin } = new URL(settings.cdpUrl);
    const connected = await connect(chromium, settings.cdpUrl);
    return connected.map((browser) => ({ browser, source: origin }));
  }
  return startFirstBrowser(chromium, listCandidates(chromium, settings), settings);
}

function listCandidates(chromium: BrowserType, { chromePath, environment }: Settings): string[] {
  if (chromePath) {
    return [chromePath];
  }
  return [...listBrowserPaths(thisMachine(environment)), chromium.executablePath()];
}

/** The browser that `launch` would try first. */
export async function findBrowser(settings: Settings): Promise<Result<string, Failure>> {
  if (settings.cdpUrl) {
    return ok(new URL(settings.cdpUrl).origin);
  }
  const paths = listCandidates((await import('playwright')).chromium, settings);
  const found = paths.find((path) => existsSync(path));
  return found ? ok(found) : err(noBrowserFailure(paths, []));
}

async function startFirstBrowser(
  chromium: BrowserType,
  paths: readonly string[],
  settings: Settings,
): Promise<Result<LaunchedBrowser, Failure>> {
  const attempts: LaunchAttempt[] = [];
  for (const path of paths.filter((candidate) => existsSync(candidate))) {
    try {
      const browser = await chromium.launch(getLaunchOptions(path, settings));
      return ok({ browser, source: path });
    } catch (error) {
      // Another browser would meet the same proxy and the same display.
      if (isAboutProxy(error)) {
        return err(proxyFailure(error));
      }
      if (isAboutDisplay(error)) {
        return err(noDisplayFailure({ path, error }));
      }
      attempts.push({ path, error });
    }
  }
  return err(noBrowserFailure(paths, attempts));
}

function getLaunchOptions(executablePath: string, settings: Settings): LaunchOptions {
  return {
    executablePath,
    headless: settings.headless,
    proxy: getProxyOptions(settings),
    args: [...(settings.browserArgs ?? [])],
    env: withDisplay(settings),
    timeout: START_LIMIT_MS,
    // On Linux the sandbox cannot start as root, in most containers, or under Ubuntu's AppArmor
    // rules.
    chromiumSandbox: process.platform !== 'linux',
    ignoreDefaultArgs: ['--disable-popup-blocking'],
    // Signals are the host program's to handle.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  };
}
