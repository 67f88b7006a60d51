import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { log } from '../log.ts';
import { connectMcpServer, type Services } from '../mcp/server.ts';
import type { HttpSettings } from '../settings.ts';
import { widenAccept } from './accept.ts';
import { checkHeaders } from './guard.ts';
import { OneRequestTransport } from './transport.ts';

function refuse(response: ServerResponse, status: number, message: string): void {
  const advice = { 401: { 'www-authenticate': 'Bearer' }, 405: { allow: 'POST' } }[status];
  response.writeHead(status, { 'content-type': 'application/json', ...advice });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32_000, message } }));
}

/**
 * Each request has an MCP server of its own. Searches live in the library, so a client may
 * reconnect between calls.
 */
async function answer(
  services: Services,
  settings: HttpSettings,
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

  widenAccept(request);
  const transport = new OneRequestTransport(request, response);
  const { server } = await connectMcpServer(services, transport);
  // Closing the server cancels its call, which is what a disconnect means.
  response.once('close', () => void server.close());
  await transport.handleRequest(request, response);
}

export async function listen(services: Services, settings: HttpSettings): Promise<void> {
  const server = createServer((request, response) => {
    answer(services, settings, request, response).catch((error) => {
      log.error({ err: error }, 'an HTTP request failed');
      response.destroy();
    });
  });
  await once(server.listen(settings.port, settings.host.replace(/^\[|\]$/g, '')), 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  if (settings.behindProxy && !settings.token) {
    log.warn(
      'ZIROOM_BEHIND_PROXY is on without ZIROOM_AUTH_TOKEN: anyone who finds the public address can drive this browser',
    );
  }
  log.info(`serving MCP at http://${family === 'IPv6' ? `[${address}]` : address}:${port}/mcp`);
}
