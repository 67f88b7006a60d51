import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { listBrowserPaths } from '../src/backends/playwright/find-browser.ts';
import { thisMachine } from '../src/support/machine.ts';
import type { Loopback } from './loopback.ts';

export function installedBrowser(): string | undefined {
  const places = listBrowserPaths(thisMachine(process.env));
  return [process.env.ZIROOM_CHROME_PATH, ...places, chromium.executablePath()].find(
    (place) => place && existsSync(place),
  );
}

/**
 * True, with a warning, if `need` is not met. In CI that is an error, so that nothing is skipped
 * there. ZIROOM_TEST_NO_BROWSER=1 asks for a quick run, which skips every test with a browser.
 */
export function lacks(need: 'a browser' | 'a display'): boolean {
  if (process.env.ZIROOM_TEST_NO_BROWSER === '1') {
    console.warn(`SKIPPED: the tests that need ${need}, since ZIROOM_TEST_NO_BROWSER=1`);
    return true;
  }
  const isMet = need === 'a browser' ? installedBrowser() !== undefined : hasDisplay();
  if (isMet) {
    return false;
  }
  if (process.env.CI) {
    throw new Error(`CI needs ${need}`);
  }
  console.warn(`SKIPPED: the tests that need ${need}, since there is none`);
  return true;
}

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY);
}

/** The browsers that child processes have started on this loopback, oldest first. */
export function startedBrowsers({ env }: Loopback): number[] {
  const file = env.LOOPBACK_PID_FILE ?? '';
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  // The file exists a moment before its first line is written, so only whole lines count.
  return text.split('\n').slice(0, -1).map(Number);
}

function linuxGroup(leader: number): number[] {
  return readdirSync('/proc').flatMap((name) => {
    try {
      const [state, , group] =
        readFileSync(`/proc/${name}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
      return Number(group) === leader && state !== 'Z' ? [Number(name)] : [];
    } catch {
      return [];
    }
  });
}

/**
 * The living processes of a browser. On Linux that takes in its helpers, and leaves out the dead
 * that nobody has reaped.
 */
export function processesOf(browser: number): number[] {
  if (process.platform === 'linux') {
    return linuxGroup(browser);
  }
  try {
    process.kill(browser, 0);
    return [browser];
  } catch {
    return [];
  }
}
