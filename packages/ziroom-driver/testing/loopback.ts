import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addAbortSignal } from 'node:stream';
import { gzipSync } from 'node:zlib';
import type { Answer, Request } from '@ziroom/fake-site';
import { generate } from 'selfsigned';
import { createAbortController } from '../src/support/cancellation.ts';
import { REAL_METRO_FOLDER } from './real-metro.ts';

/** The browser trusts the proxy's certificate, and can resolve no host by itself. */
export const BROWSER_ARGS: readonly string[] = [
  '--ignore-certificate-errors',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND,EXCLUDE 127.0.0.1',
];

export interface Site {
  answer(request: Request): Answer;
}

export interface Loopback {
  /** May be swapped while it runs. */
  site: Site;
  readonly proxy: string;
  /** Hosts other than Ziroom's that were asked for, and refused. */
  readonly refused: string[];
  /** A scratch folder, removed on close. */
  readonly folder: string;
  /** Points a child process, and any browser that it starts, at this site. */
  readonly env: Readonly<Record<string, string>>;
  close(): void;
}

function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const {
    host,
    cookie,
    referer,
    'user-agent': userAgent,
    'accept-encoding': encodings,
  } = request.headers;
  const {
    status,
    headers,
    body = '',
    delayMs = 0,
    breaks,
    staysOpen,
  } = site.answer({ url: `https://${host}${request.url}`, cookie, referer, userAgent });
  const send = (): void => {
    const packs = typeof body === 'string' && body !== '' && encodings?.includes('gzip');
    const bytes = packs ? gzipSync(body, { level: 1 }) : Buffer.from(body);
    response.writeHead(status, {
      'content-type': 'text/html; charset=utf-8',
      ...(packs && { 'content-encoding': 'gzip' }),
      ...headers,
    });
    if (breaks) {
      response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
    } else if (staysOpen) {
      response.write(bytes);
    } else {
      response.end(bytes);
    }
  };
  if (delayMs === 0) {
    send();
  } else if (Number.isFinite(delayMs)) {
    setTimeout(send, delayMs).unref();
  }
}

/** Serves a site at Ziroom's real addresses, through a proxy on 127.0.0.1 that never dials out. */
export async function serveOnLoopback(site: Site): Promise<Loopback> {
  const pems = await generate([{ name: 'commonName', value: 'fake ziroom' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: '*.ziroom.com' }] }],
  });
  const folder = mkdtempSync(join(tmpdir(), 'ziroom-loopback-'));
  writeFileSync(join(folder, 'cert.pem'), pems.cert);

  const secure = createSecureServer({ key: pems.private, cert: pems.cert }, (request, response) =>
    respond(loopback.site, request, response),
  );
  const proxy = createServer((request, response) => {
    loopback.refused.push(String(request.url));
    response.writeHead(403).end();
  });
  const closing = createAbortController();
  proxy.on('connect', ({ url = '' }, tunnel) => {
    const isZiroom = url.endsWith('.ziroom.com:443');
    addAbortSignal(closing.signal, tunnel).on('error', () => undefined);
    tunnel.write(`HTTP/1.1 ${isZiroom ? '200 Connection Established' : '502 Not Ziroom'}\r\n\r\n`);
    if (isZiroom) {
      return void secure.emit('connection', tunnel);
    }
    loopback.refused.push(url);
    tunnel.end();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const address = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const loopback: Loopback = {
    site,
    proxy: address,
    refused: [],
    folder,
    env: {
      ZIROOM_BACKEND: 'playwright',
      ZIROOM_PROXY: address,
      ZIROOM_HEADLESS: '1',
      ZIROOM_MIN_INTERVAL_MS: '0',
      ZIROOM_DATA_DIR: join(folder, 'data'),
      ZIROOM_METRO_URL: REAL_METRO_FOLDER,
      NODE_EXTRA_CA_CERTS: join(folder, 'cert.pem'),
      NODE_OPTIONS: `--import ${new URL('./preload.mjs', import.meta.url).href}`,
      LOOPBACK_BROWSER_ARGS: JSON.stringify(BROWSER_ARGS),
      LOOPBACK_PID_FILE: join(folder, 'browsers'),
    },
    close() {
      closing.abort();
      proxy.close().closeAllConnections();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return loopback;
}
