// Gives each test file, and every program that it starts, an empty home of its own.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import './packages/ziroom-driver/testing/lean-browser.mjs';

const { env } = process;

/** Where Playwright keeps the browser that it downloads, going by the environment as it is now. */
function findPlaywrightFolder(): string {
  if (process.platform === 'win32') {
    return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'ms-playwright');
  }
  if (process.platform === 'darwin') {
    return join(homedir(), 'Library', 'Caches', 'ms-playwright');
  }
  return join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ms-playwright');
}

// A browser and a display are all that the tests take from the real home.
env.PLAYWRIGHT_BROWSERS_PATH ||= findPlaywrightFolder();
env.XAUTHORITY ||= join(homedir(), '.Xauthority');
const downloadedBrowsers = env.PLAYWRIGHT_BROWSERS_PATH;

const home = join(tmpdir(), `ziroom-home-${randomUUID().slice(0, 8)}`);
env.HOME = home;
env.USERPROFILE = home;
env.LOCALAPPDATA = join(home, 'AppData', 'Local');
env.APPDATA = join(home, 'AppData', 'Roaming');
const CLIENT_FOLDERS = ['CODEX_HOME', 'CLAUDE_CONFIG_DIR'];
const USER_FOLDERS = ['XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'];
for (const name of ['ZIROOM_DATA_DIR', ...CLIENT_FOLDERS, ...USER_FOLDERS]) {
  delete env[name];
}

beforeAll(() => {
  // An MCP client passes on the home but not PLAYWRIGHT_BROWSERS_PATH, so the home has a link.
  const link = findPlaywrightFolder();
  mkdirSync(dirname(link), { recursive: true });
  if (existsSync(downloadedBrowsers)) {
    symlinkSync(downloadedBrowsers, link, 'junction');
  }
});

// On Windows, SQLite may hold its file until the statements have been collected.
afterAll(() => rm(home, { recursive: true, force: true }).catch(() => undefined));
