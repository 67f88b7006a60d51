// The web app's server. It has no rental logic: it guards, and hands each call to the library.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileAt } from './app-files.ts';
import { answerCall, refuseCall } from './calls.ts';
import {
  hasLinkKey,
  hasToken,
  isFromOwnPage,
  type Keys,
  makeKeys,
  pathWithKeys,
  SAFE_HEADERS,
} from './guard.ts';
import { sendMadePage, sendPhoto, sendText } from './linked-files.ts';
import { isMethodName } from './methods.ts';
import { say } from './say.ts';
import type { AppServices } from './services.ts';
import { ENTRANCE, TICKET_CALL, Tickets } from './tickets.ts';

const LOOPBACK = '127.0.0.1';
const CALLS = '/api/';

const LINKED_FILES = new Map([
  ['/files/photo', sendPhoto],
  ['/files/page', sendMadePage],
]);

export interface RunningApp {
  /** With the keys. */
  readonly address: string;
  /** Stops listening, and cancels the calls that are under way. */
  close(): Promise<void>;
}

interface Site {
  readonly services: AppServices;
  readonly keys: Keys;
  readonly tickets: Tickets;
}

interface Exchange {
  readonly url: URL;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
}

async function answerPost({ services, keys, tickets }: Site, exchange: Exchange): Promise<void> {
  const { url, request, response } = exchange;
  if (!hasToken(request.headers, keys)) {
    const note = { code: 'app_key_wrong' } as const;
    return refuseCall(response, { status: 401, code: 'app_restarted', note });
  }
  if (url.pathname === TICKET_CALL) {
    return sendText(response, 200, tickets.issue());
  }
  const name = url.pathname.slice(CALLS.length);
  if (!isMethodName(name)) {
    return refuseCall(response, { status: 404, note: { code: 'app_no_such_address' } });
  }
  return answerCall(name, services, request, response);
}

/** The app's own files hold nothing of the user's, and so need no key. */
async function answerGet({ services, keys, tickets }: Site, exchange: Exchange): Promise<void> {
  const { url, response } = exchange;
  if (url.pathname === ENTRANCE) {
    const isValid = tickets.spend(url.searchParams.get('ticket') ?? '');
    response.writeHead(303, { location: isValid ? pathWithKeys(keys) : '/' }).end();
    return;
  }
  const sendLinked = LINKED_FILES.get(url.pathname);
  if (!sendLinked) {
    const { type, body } = fileAt(url.pathname, services.files);
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
    return;
  }
  if (!hasLinkKey(url.searchParams, keys)) {
    return sendText(response, 401, say({ code: 'app_key_wrong' }));
  }
  return sendLinked(services.ziroom, url.searchParams, response);
}

async function answer(
  site: Site,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeaders(new Map(Object.entries(SAFE_HEADERS)));
  if (!isFromOwnPage(request.headers, request.socket.localPort ?? 0)) {
    return sendText(response, 403, say({ code: 'app_foreign_request' }));
  }
  const url = URL.parse(`http://${LOOPBACK}${request.url}`);
  const isCall = url?.pathname.startsWith(CALLS);
  if (url && isCall && request.method === 'POST') {
    return answerPost(site, { url, request, response });
  }
  if (url && !isCall && (request.method === 'GET' || request.method === 'HEAD')) {
    return answerGet(site, { url, request, response });
  }
  return sendText(response, 404, say({ code: 'app_no_such_address' }));
}

/** Rejects if the port cannot be had. Port 0 is any free one. */
export async function startAppServer(services: AppServices, port: number): Promise<RunningApp> {
  const site: Site = { services, keys: makeKeys(), tickets: new Tickets() };
  const server = createServer((request, response) => {
    // A method's faults are in its reply, so this is a connection that broke.
    answer(site, request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return {
    address: origin + pathWithKeys(site.keys),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
