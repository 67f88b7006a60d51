import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { isJSONRPCRequest, type JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { isNullText, readStructure } from '@ziroom/core';

function withArgumentsAsObject(message: JSONRPCMessage): JSONRPCMessage {
  if (!isJSONRPCRequest(message) || message.method !== 'tools/call') {
    return message;
  }
  const sent = message.params?.arguments ?? '';
  if (typeof sent !== 'string') {
    return message;
  }
  const meant = isNullText(sent) ? {} : (readStructure(sent) ?? sent);
  return { ...message, params: { ...message.params, arguments: meant } };
}

/**
 * Some clients send a call's `arguments` as null, "" or JSON text, which the SDK refuses before any
 * handler runs. The transport must be connected already.
 */
export function acceptLooseArguments(transport: Transport): void {
  const { onmessage } = transport;
  transport.onmessage = (message, extra) => onmessage?.(withArgumentsAsObject(message), extra);
}
