import type { IncomingMessage } from 'node:http';

const TAKES_JSON = /(?:^|,)\s*(?:application\/(?:json|\*)|\*\/\*)\s*(?:$|[,;])/i;
const JSON_AND_STREAM = 'application/json, text/event-stream';

/**
 * The SDK wants a client to accept event streams too. This server only ever replies with JSON, so
 * a client that takes JSON is presented as one that takes both.
 */
export function widenAccept(request: IncomingMessage): void {
  if (TAKES_JSON.test(request.headers.accept ?? '*/*')) {
    request.headers.accept = JSON_AND_STREAM;
    request.rawHeaders.push('Accept', JSON_AND_STREAM);
  }
}
