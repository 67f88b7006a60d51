import { existsSync } from 'node:fs';
import { unescape as decode } from 'node:querystring';
import { failure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Browser, BrowserContextOptions } from 'playwright';
import { thisMachine } from '../machine.ts';
import type { Settings } from '../options.ts';
import { type Failure, firstLine } from '../support/failures.ts';
import { isAboutProxy, proxyFailure } from './browser-failures.ts';
import { connect } from './connect.ts';
import { listBrowserPaths } from './find-browser.ts';

const START_LIMIT_MS = 30_000;

export interface LaunchedBrowser {
  readonly browser: Browser;
  readonly source: string;
}

function unavailable(message: string, cause: unknown): Result<never, Failure> {
  return err(failure('browser_unavailable', message, cause));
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

/** Connects to the browser that the settings name, or starts the first installed one that will start. */
export async function launch(settings: Settings): Promise<Result<LaunchedBrowser, Failure>> {
  const { chromium } = await import('playwright');
  if (settings.cdpUrl) {
    // The address may hold a secret in its path or query.
    const { origin } = new URL(settings.cdpUrl);
    const connected = await connect(chromium, settings.cdpUrl);
    return connected.map((browser) => ({ browser, source: origin }));
  }
  const machine = thisMachine(settings.environment);
  const places = settings.chromePath
    ? [settings.chromePath]
    : [...listBrowserPaths(machine), chromium.executablePath()];
  const refusals: string[] = [];
  let lastError: unknown;
  for (const executablePath of places.filter((place) => existsSync(place))) {
    try {
      const browser = await chromium.launch({
        executablePath,
        headless: settings.headless,
        proxy: getProxyOptions(settings),
        args: [...(settings.browserArgs ?? [])],
        env: withDisplay(settings),
        timeout: START_LIMIT_MS,
        // On Linux the sandbox cannot start as root, in most containers, or under Ubuntu's AppArmor rules.
        chromiumSandbox: process.platform !== 'linux',
        ignoreDefaultArgs: ['--disable-popup-blocking'],
        // Signals are the host program's to handle.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      });
      return ok({ browser, source: executablePath });
    } catch (error) {
      lastError = error;
      if (isAboutProxy(error)) {
        return err(proxyFailure(error));
      }
      if (/X ?server|\$DISPLAY|open display/i.test(String(error))) {
        return unavailable(
          `Tried ${executablePath}, but there is no display for its window. Set DISPLAY in the MCP client's env, run under xvfb-run, or point ZIROOM_CDP_URL at a browser on a desktop. ZIROOM_HEADLESS=1 needs no display, but the site is reported to block it.`,
          error,
        );
      }
      refusals.push(`${executablePath} (${firstLine(error)})`);
    }
  }
  const what =
    refusals.length > 0
      ? `No browser would start. Tried: ${refusals.join('; ')}`
      : `No browser was found. Tried: ${places.join(', ')}`;
  return unavailable(
    `${what}. Install Chrome or Edge, or set ZIROOM_CHROME_PATH to a browser's executable.`,
    lastError,
  );
}
