import { installedBrowser } from '@ziroom/driver/testing';
import { chromium } from 'playwright';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

/**
 * One browser for a suite. Gives a function that opens a tab, and notes all that goes wrong in it.
 */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: installedBrowser() });
  });
  afterAll(() => browser.close());
  return async (width: number, options = {}) => {
    const page = await browser.newPage({
      viewport: { width, height: 800 },
      offline: true,
      ...options,
    });
    onTestFinished(() => page.close());
    const complaints = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('dialog', (dialog) => complaints.push('a dialog') && dialog.dismiss());
    page.on(
      'request',
      (request) => !/^(file|data):/.test(request.url()) && complaints.push(request.url()),
    );
    return { page, complaints };
  };
}

export const homesIn = (within, selector) =>
  within
    .locator(selector)
    .evaluateAll((elements) => elements.map(({ dataset }) => Number(dataset.home)));
