// A call and its cancellation come in two requests, each with a transport of its own.
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  CancelledNotificationSchema,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';

/** MCP has no code for this. It is the Language Server Protocol's. */
const CANCELLED = { code: -32_800, message: 'The request was cancelled.' };

interface OpenCall {
  readonly caller: string;
  readonly id: RequestId;
  cancel(notification: JSONRPCMessage): void;
}

/** One for the process. It takes a cancellation to the transport whose call it means. */
export class Cancellations {
  private readonly calls = new Set<OpenCall>();

  /**
   * The transport must be connected already. Every client counts its ids from the same start, so
   * `caller` says whose they are. Returns a function to call once the response has ended.
   */
  follow(transport: Transport, caller: string): () => void {
    const own: OpenCall[] = [];
    const receive = transport.onmessage;
    transport.onmessage = (message, extra) => {
      if (isJSONRPCRequest(message)) {
        const { id } = message;
        const cancel = (notification: JSONRPCMessage): void => {
          receive?.(notification);
          // The SDK sends no reply to a cancelled call, which would leave its request open for good.
          transport.send({ jsonrpc: '2.0', id, error: CANCELLED }).catch(() => undefined);
        };
        const call = { caller, id, cancel };
        own.push(call);
        this.calls.add(call);
      } else {
        this.passOn(message, caller);
      }
      receive?.(message, extra);
    };
    return () => {
      for (const call of own) {
        this.calls.delete(call);
      }
    };
  }

  /** Clients that send no session id look alike. If two have a call of that id, neither is stopped. */
  private passOn(message: JSONRPCMessage, caller: string): void {
    const id = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
    const [meant, another] = [...this.calls].filter(
      (call) => call.caller === caller && call.id === id,
    );
    if (meant && !another) {
      this.calls.delete(meant);
      meant.cancel(message);
    }
  }
}
