import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Browser, BrowserType } from 'playwright';
import { z } from 'zod';
import type { Failure } from '../../support/failures.ts';
import { isLoopbackHost } from '../../support/web-request.ts';

/** Short enough for a call that has waited out a frozen browser to say so within its own limit. */
const CONNECT_LIMIT_MS = 15_000;

const versionSchema = z.object({ webSocketDebuggerUrl: z.string() });

/**
 * The address to give to Playwright. It would look up the socket behind an http address through
 * HTTP_PROXY, which cannot reach this machine's loopback, so that look-up is made here.
 */
async function resolveEndpoint(cdpUrl: string): Promise<string> {
  const url = new URL(cdpUrl);
  if (!url.protocol.startsWith('http') || !isLoopbackHost(url.hostname)) {
    return cdpUrl;
  }
  url.pathname = url.pathname.replace(/\/?$/, '/json/version/');
  const client = url.protocol === 'https:' ? https : http;
  const request = client.get(url, { agent: false, signal: AbortSignal.timeout(CONNECT_LIMIT_MS) });
  const [response] = await once(request, 'response');
  if (response.statusCode !== 200) {
    response.destroy();
    throw new Error(`The debugging address answered with HTTP ${response.statusCode}`);
  }
  return versionSchema.parse(await json(response)).webSocketDebuggerUrl;
}

/** Connects to the user's own browser, and leaves its tabs, downloads and dialogs as they are. */
export async function connect(
  chromium: BrowserType,
  cdpUrl: string,
): Promise<Result<Browser, Failure>> {
  try {
    const options = { timeout: CONNECT_LIMIT_MS, noDefaults: true };
    const browser = await chromium.connectOverCDP(await resolveEndpoint(cdpUrl), options);
    // Playwright dismisses every dialog that nobody listens for.
    browser.contexts()[0]?.on('dialog', () => undefined);
    return ok(browser);
  } catch (error) {
    // The address may hold a secret in its path or query.
    const { origin } = new URL(cdpUrl);
    return err(
      createFailure('browser_unavailable', { code: 'browser_not_at_address', origin }, error),
    );
  }
}
