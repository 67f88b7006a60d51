import type { Progress } from '@ziroom/driver';
import { currentKeys } from './keys.ts';
import type {
  CallError,
  CallResult,
  MethodName,
  ReplyLine,
  RequestOf,
  ValueOf,
} from './web-api.ts';

export interface CallOptions {
  /** Stops the work on the server too. The call then gives the error `cancelled`. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (message: string, progress?: Progress) => void;
  readonly onRooms?: (rooms: ValueOf<'browseRooms'>) => void;
}

const CANCELLED: CallError = { code: 'cancelled', message: '已停止。' };
const APP_STOPPED: CallError = {
  code: 'app_stopped',
  message:
    '连不上这台电脑上的找房程序，它可能已经退出。请在终端重新运行 ziroom-mcp app，再到它打开的页面继续。',
};

async function* readLines(body: ReadableStream<Uint8Array>): AsyncGenerator<ReplyLine> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first = '', ...others] = decoder.decode(chunk.value, { stream: true }).split('\n');
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      yield JSON.parse(line);
    }
  }
}

/** A listener's own fault is reported as such, and not as a lost connection. */
function tellListeners(line: ReplyLine, { onProgress, onRooms }: CallOptions): void {
  try {
    if (line.kind === 'progress') {
      onProgress?.(line.message, line.progress);
    } else if (line.kind === 'rooms') {
      onRooms?.(line.rooms);
    }
  } catch (error) {
    reportError(error);
  }
}

/** Nothing if the reply ends before its result. */
async function ask(
  method: MethodName,
  request: unknown,
  options: CallOptions,
): Promise<CallResult<unknown> | undefined> {
  const { body } = await fetch(`/api/${method}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${currentKeys().token}`, 'content-type': 'application/json' },
    body: JSON.stringify(request),
    signal: options.signal,
    // A page of photos may be waiting for the browser's few connections.
    priority: 'high',
  });
  let result: CallResult<unknown> | undefined;
  for await (const line of body ? readLines(body) : []) {
    options.signal?.throwIfAborted();
    if (line.kind === 'result') {
      result = line.result;
    } else {
      tellListeners(line, options);
    }
  }
  return result;
}

/** Asks the local server. It never throws. */
export async function call<Name extends MethodName>(
  method: Name,
  request: RequestOf<Name>,
  options: CallOptions = {},
): Promise<CallResult<ValueOf<Name>>> {
  const result = await ask(method, request, options).catch(() => undefined);
  if (options.signal?.aborted) {
    return { error: CANCELLED };
  }
  return (result as CallResult<ValueOf<Name>> | undefined) ?? { error: APP_STOPPED };
}
