import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import type { Ziroom } from '@ziroom/driver';
import { log } from '../log.ts';
import { connectMcpServer, type Services } from '../mcp/server.ts';
import type { HttpSettings } from '../settings.ts';
import { widenAccept } from './accept.ts';
import { Cancellations } from './cancellations.ts';
import { checkHeaders, isFromStranger } from './guard.ts';
import { OneRequestTransport } from './transport.ts';

const SESSION_HEADER = 'mcp-session-id';

const OPEN_TO_ANYONE =
  'Behind a proxy without ZIROOM_AUTH_TOKEN, anyone who finds the public address can drive this browser. So only the eleven original tools are offered there, and they show no mark or note. To unlock the rest, set ZIROOM_AUTH_TOKEN and have the client send "Authorization: Bearer <token>".';

export interface HttpServices extends Services {
  /** It ignores the user's marks. */
  readonly ziroomForStrangers: Ziroom;
}

function refuse(response: ServerResponse, status: number, message: string): void {
  const advice = { 401: { 'www-authenticate': 'Bearer' }, 405: { allow: 'POST' } }[status];
  response.writeHead(status, { 'content-type': 'application/json', ...advice });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32_000, message } }));
}

/** A client sends this id with each later request. It only tells whose call is to be cancelled. */
function nameNewClient(transport: OneRequestTransport, response: ServerResponse): void {
  const receive = transport.onmessage;
  transport.onmessage = (message, extra) => {
    if (isInitializeRequest(message)) {
      response.setHeader(SESSION_HEADER, randomUUID());
    }
    receive?.(message, extra);
  };
}

/**
 * Each request has an MCP server of its own. Searches live in the library, so a client may
 * reconnect between calls.
 */
async function answer(
  { ziroomForStrangers, ...forOwner }: HttpServices,
  settings: HttpSettings,
  cancellations: Cancellations,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const admission = checkHeaders(request.headers, settings);
  if (admission.kind === 'refused') {
    return refuse(response, admission.status, admission.message);
  }
  if (!/^\/mcp\/?(\?|$)/.test(request.url ?? '')) {
    return refuse(response, 404, 'The MCP endpoint is /mcp.');
  }
  if (request.method !== 'POST') {
    return refuse(
      response,
      405,
      'This server replies to POST with JSON, and keeps no stream or session.',
    );
  }

  const isStranger = isFromStranger(request.headers, settings);
  const services: Services = isStranger
    ? { ...forOwner, ziroom: ziroomForStrangers, toolSet: 'original', lacksToken: true }
    : forOwner;
  widenAccept(request);
  const transport = new OneRequestTransport(request, response);
  const { server } = await connectMcpServer(services, transport);
  const caller = JSON.stringify([isStranger, request.headers[SESSION_HEADER]]);
  response.once('close', cancellations.follow(transport, caller));
  nameNewClient(transport, response);
  // Closing the server cancels its call, which is what a disconnect means.
  response.once('close', () => void server.close());
  await transport.handleRequest(request, response);
}

export async function listen(services: HttpServices, settings: HttpSettings): Promise<Server> {
  const cancellations = new Cancellations();
  let hasWarned = false;
  const warnOfStrangers = (headers: IncomingHttpHeaders): void => {
    if (!hasWarned && isFromStranger(headers, settings)) {
      hasWarned = true;
      log.warn(OPEN_TO_ANYONE);
    }
  };
  const server = createServer((request, response) => {
    warnOfStrangers(request.headers);
    answer(services, settings, cancellations, request, response).catch((error) => {
      log.error({ err: error }, 'an HTTP request failed');
      response.destroy();
    });
  });
  await once(server.listen(settings.port, settings.host.replace(/^\[|\]$/g, '')), 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  warnOfStrangers({});
  log.info(`serving MCP at http://${family === 'IPv6' ? `[${address}]` : address}:${port}/mcp`);
  return server;
}
