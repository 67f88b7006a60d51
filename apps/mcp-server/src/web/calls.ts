// POST /api/<method>
import type { IncomingMessage, ServerResponse } from 'node:http';
import { err, ok, type Result } from 'neverthrow';
import type { CallError, MethodName } from '../../../web/src/api/web-api.ts';
import { catchingBugs } from '../errors.ts';
import type { Note } from '../messages/index.ts';
import { type CallContext, METHODS, type Method } from './methods.ts';
import { ReplyStream } from './reply-stream.ts';
import { say } from './say.ts';
import type { AppServices } from './services.ts';

const MOST_BODY_BYTES = 1_000_000;

export interface Refusal {
  readonly status: number;
  readonly note: Note;
  readonly code?: CallError['code'];
}

export function refuseCall(response: ServerResponse, refusal: Refusal): void {
  const { status, note, code = 'invalid_argument' } = refusal;
  response.statusCode = status;
  new ReplyStream(response).end({ error: { code, message: say(note) } });
}

/** Aborted once the browser has gone away, or the server is closing. */
export function whileConnected(response: ServerResponse): AbortSignal {
  const connection = new AbortController();
  response.once('close', () => connection.abort());
  return connection.signal;
}

function parseObject(text: string): object | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** What is beyond the limit is read and dropped, since a browser hears no reply while it sends. */
async function readRequest(request: IncomingMessage): Promise<Result<object, Refusal>> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request) {
    bytes += chunk.length;
    if (bytes <= MOST_BODY_BYTES) {
      chunks.push(chunk);
    }
  }
  if (bytes > MOST_BODY_BYTES) {
    return err({ status: 413, note: { code: 'app_request_too_large' } });
  }
  const sent = parseObject(Buffer.concat(chunks).toString());
  return sent ? ok(sent) : err({ status: 400, note: { code: 'app_request_not_json' } });
}

/** A call that fails still has the status 200: its error is the reply's last line. */
export async function answerCall(
  name: MethodName,
  services: AppServices,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const signal = whileConnected(response);
  const sent = await readRequest(request);
  if (sent.isErr()) {
    return refuseCall(response, sent.error);
  }
  const stream = new ReplyStream(response);
  const context: CallContext = {
    ...services,
    say,
    signal,
    unhurried: true,
    onProgress: (message, progress) => stream.send({ kind: 'progress', message, progress }),
    onRooms: (rooms) => stream.sendRooms(rooms),
    // What the app shows counts as delivered to nobody.
    afterDelivery: () => undefined,
  };
  const method = METHODS[name] as Method<MethodName>;
  const result = await catchingBugs(() => method(sent.value, context), say);
  stream.end(result.isOk() ? { value: result.value } : { error: result.error });
}
