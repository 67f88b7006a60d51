import type { CDPSession } from 'playwright';

/** A request that the browser holds for us. Once it is answered, it has a status or an error. */
export interface PausedRequest {
  readonly requestId: string;
  readonly redirectedRequestId?: string;
  readonly frameId: string;
  readonly resourceType: string;
  readonly request: { readonly url: string; readonly urlFragment?: string };
  readonly responseErrorReason?: string;
  readonly responseStatusCode?: number;
  readonly responseHeaders?: { name: string; value: string }[];
}

export function getHeader(paused: PausedRequest, name: string): string | undefined {
  return paused.responseHeaders?.find((entry) => entry.name.toLowerCase() === name)?.value;
}

export async function abortRequest(cdp: CDPSession, { requestId }: PausedRequest): Promise<void> {
  await cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(() => undefined);
}

/** The body, unpacked. Reading stops as soon as it passes the limit. */
export async function readBody(
  cdp: CDPSession,
  paused: PausedRequest,
  maxBytes: number,
): Promise<Buffer | 'too_large'> {
  if (Number(getHeader(paused, 'content-length')) > maxBytes) {
    return 'too_large';
  }
  const { requestId } = paused;
  const { stream: handle } = await cdp.send('Fetch.takeResponseBodyAsStream', { requestId });
  const parts: Buffer[] = [];
  let length = 0;
  try {
    for (;;) {
      // A read waits for all that it asks for, so it asks for one byte past the limit at most.
      const size = Math.min(1 << 19, maxBytes + 1 - length);
      const { data, base64Encoded, eof } = await cdp.send('IO.read', { handle, size });
      const part = Buffer.from(data, base64Encoded ? 'base64' : 'utf8');
      parts.push(part);
      length += part.length;
      if (length > maxBytes) {
        return 'too_large';
      }
      if (eof) {
        return Buffer.concat(parts);
      }
    }
  } finally {
    cdp.send('IO.close', { handle }).catch(() => undefined);
  }
}
