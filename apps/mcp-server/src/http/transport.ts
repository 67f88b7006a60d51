import type { IncomingMessage, ServerResponse } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';

/**
 * Serves one request, with JSON and no session. Unlike the SDK's own, its `send` of a result
 * resolves only once the response has finished with the client still there.
 */
export class OneRequestTransport extends StreamableHTTPServerTransport {
  private readonly reachedClient: Promise<boolean>;

  constructor({ socket }: IncomingMessage, response: ServerResponse) {
    super({ sessionIdGenerator: undefined, enableJsonResponse: true });
    this.reachedClient = new Promise((resolve) => {
      // Ahead of Node's own listener, which ends the socket after "Connection: close".
      response.prependOnceListener('finish', () => resolve(socket.writable));
      response.once('close', () => resolve(false));
    });
  }

  override async send(
    message: JSONRPCMessage,
    options?: { relatedRequestId?: RequestId },
  ): Promise<void> {
    await super.send(message, options);
    if (isJSONRPCResultResponse(message) && !(await this.reachedClient)) {
      throw new Error('The client left before the response was written.');
    }
  }
}
