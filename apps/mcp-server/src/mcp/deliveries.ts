// Runs what a tool wants done once its reply is delivered: written, and not cancelled.

import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  CancelledNotificationSchema,
  isJSONRPCErrorResponse,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';
import pTimeout from 'p-timeout';
import { log } from '../log.ts';
import { sayIn } from '../messages/index.ts';
import { type DeliveryAction, runDeliveryActions } from '../tools/delivery.ts';

/** How long a written reply waits for a cancellation that crossed it on the wire. */
const CROSSING_MS = 200;
/** How long `settle` waits for a reply that is still being written. */
const WRITE_LIMIT_MS = 1000;

interface PendingCall {
  readonly transport: Transport;
  readonly id: RequestId;
  readonly actions: DeliveryAction[];
  stage: 'running' | 'writing' | 'written';
}

/** One for the process, since over HTTP a call, its cancellation and the next call come apart. */
export class Deliveries {
  /** The calls whose replies may yet count as delivered. */
  private readonly calls = new Set<PendingCall>();
  private readonly writes = new Set<Promise<void>>();
  private lastActions: Promise<void> = Promise.resolve();

  /**
   * Follows the calls on a transport that is not yet connected. Its `send` must resolve only once
   * a reply is written, and reject if it cannot be.
   */
  follow(transport: Transport): void {
    // The SDK keeps these two listeners, and calls them before its own.
    transport.onmessage = (message) => this.noteReceived(transport, message);
    transport.onclose = () =>
      this.forget((call) => call.transport === transport && call.stage === 'running');
    const send = transport.send.bind(transport);
    transport.send = (message, options) =>
      this.noteSent(transport, message, send(message, options));
  }

  /** Keeps an action for a running call. If the call has been cancelled, it is never run. */
  add(transport: Transport, id: RequestId, action: DeliveryAction): void {
    this.findRunning(transport, id)?.actions.push(action);
  }

  /** Runs now the actions of every written reply. To be awaited before a call, and before exit. */
  async settle(): Promise<void> {
    await pTimeout(Promise.allSettled(this.writes), {
      milliseconds: WRITE_LIMIT_MS,
      message: false,
    });
    for (const call of this.calls) {
      if (call.stage === 'written') {
        this.runActions(call);
      }
    }
    await this.lastActions;
  }

  private noteReceived(transport: Transport, message: JSONRPCMessage): void {
    if (isJSONRPCRequest(message) && message.method === 'tools/call') {
      this.calls.add({ transport, id: message.id, actions: [], stage: 'running' });
      return;
    }
    const cancellation = CancelledNotificationSchema.safeParse(message);
    if (cancellation.success) {
      // HTTP does not say whose call is meant. Another client with the same id gets a repeat.
      this.forget((call) => call.id === cancellation.data.params.requestId);
    }
  }

  private async noteSent(
    transport: Transport,
    message: JSONRPCMessage,
    sending: Promise<void>,
  ): Promise<void> {
    const isResult = isJSONRPCResultResponse(message);
    const call =
      isResult || isJSONRPCErrorResponse(message)
        ? this.findRunning(transport, message.id)
        : undefined;
    if (!call) {
      return sending;
    }
    if (!isResult || call.actions.length === 0) {
      this.calls.delete(call);
      return sending;
    }
    const write = this.awaitWrite(call, sending);
    this.writes.add(write);
    await write;
    this.writes.delete(write);
  }

  private async awaitWrite(call: PendingCall, sending: Promise<void>): Promise<void> {
    call.stage = 'writing';
    try {
      await sending;
      call.stage = 'written';
      setTimeout(() => this.runActions(call), CROSSING_MS);
    } catch (error) {
      this.calls.delete(call);
      log.warn({ err: error }, 'a reply was not delivered');
    }
  }

  /** Does nothing if the call was cancelled meanwhile, or its actions have been run. */
  private runActions(call: PendingCall): void {
    if (!this.calls.delete(call)) {
      return;
    }
    this.lastActions = this.lastActions.then(() =>
      runDeliveryActions(call.actions, sayIn('en'), ({ code, message }) =>
        log.warn({ code }, `a delivery could not be recorded, so it may be repeated: ${message}`),
      ),
    );
  }

  private findRunning(transport: Transport, id: RequestId | undefined): PendingCall | undefined {
    return [...this.calls].find(
      (call) => call.transport === transport && call.id === id && call.stage === 'running',
    );
  }

  private forget(matches: (call: PendingCall) => boolean): void {
    for (const call of [...this.calls].filter(matches)) {
      this.calls.delete(call);
    }
  }
}
