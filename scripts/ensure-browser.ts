// Before the tests: use an installed browser, or try to install Playwright's. With none, the
// browser suites skip.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { installedBrowser } from '@ziroom/driver/testing';

if (!installedBrowser()) {
  console.log("No Chrome, Edge or Chromium was found. Trying to install Playwright's Chromium.");
  const cli = join(
    dirname(createRequire(import.meta.url).resolve('playwright/package.json')),
    'cli.js',
  );
  spawnSync(process.execPath, [cli, 'install', 'chromium', '--no-shell'], {
    stdio: 'inherit',
    timeout: 300_000,
  });
}
console.log(
  installedBrowser()
    ? `Browser for the tests: ${installedBrowser()}`
    : 'NO BROWSER: the browser suites will be SKIPPED.',
);
