import { readArguments, toError, withInputNotes } from '@ziroom/core';
import type { LongCallOptions, Reply, Ziroom } from '@ziroom/driver';
import { z } from 'zod';
import type { Host } from '../host.ts';
import { type InputSchema, toInputSchema } from '../mcp/input-schema.ts';
import type { Say } from '../messages/index.ts';
import type { DeliveryAction } from './delivery.ts';

/** MCP's hints about what a tool does. */
interface ToolAnnotations {
  readonly readOnlyHint: boolean;
  readonly destructiveHint?: boolean;
  readonly idempotentHint?: boolean;
  readonly openWorldHint: boolean;
}

/** A tool as a client is shown it. */
interface ListedTool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: InputSchema;
  readonly outputSchema: Record<string, unknown>;
  readonly annotations: ToolAnnotations;
  readonly _meta?: object;
}

export interface ToolContext {
  readonly ziroom: Ziroom;
  readonly host: Host;
  /** In the language that `ziroom` was given. */
  readonly say: Say;
  /** The caller may be on another computer, and is not known to be this one's user. */
  readonly isOverHttp?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: LongCallOptions['onProgress'];
  /** No MCP client is waiting, so a call may take as long as they need. */
  readonly unhurried?: boolean;
  /** Runs `action` once the reply has been written and not cancelled, and otherwise never. */
  readonly afterDelivery: (action: DeliveryAction) => void;
}

export interface Tool<Output extends object = object> {
  readonly name: string;
  readonly output: z.ZodObject;
  listed(): ListedTool;
  /** Takes the arguments as they were sent. */
  call(input: unknown, context: ToolContext): Reply<Output>;
}

interface Definition<Input extends z.ZodObject, Output> {
  readonly name: string;
  readonly description: string;
  readonly annotations: ToolAnnotations;
  /** For MCP's extensions, such as the address of an App. */
  readonly meta?: object;
  readonly input: Input;
  readonly output: z.ZodObject;
  /** Arguments that are accepted and not listed, since they mean nothing to this tool. */
  readonly ignores?: readonly string[];
  run(input: z.output<Input>, context: ToolContext): Reply<Output>;
}

/** Reads the site and changes nothing. */
export const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: true };
/** Reads the site and changes what the server holds, losing nothing. */
export const CHANGES: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: false,
  openWorldHint: true,
};
/** Throws away something that the server holds. */
export const DISCARDS: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: true,
  openWorldHint: false,
};

/** Left open to further fields, so that a client's cached schema outlives an upgrade. */
function outputSchema(schema: z.ZodObject): ListedTool['outputSchema'] {
  const { $schema: _, ...open } = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => {
      if (jsonSchema.additionalProperties === false) {
        delete jsonSchema.additionalProperties;
      }
      for (const bound of ['maxLength', 'maxItems', 'minimum', 'maximum', 'propertyNames']) {
        delete jsonSchema[bound];
      }
    },
  });
  return open;
}

/** n8n adds this to the arguments of every call. */
const CLIENT_ARGUMENTS = ['toolCallId'];

function withoutArguments(sent: unknown, ignored: readonly string[]): object {
  const names = [...CLIENT_ARGUMENTS, ...ignored];
  return Object.fromEntries(Object.entries(sent ?? {}).filter(([name]) => !names.includes(name)));
}

export function defineTool<Input extends z.ZodObject, Output extends object>(
  definition: Definition<Input, Output>,
): Tool<Output> {
  const { name, description, annotations, meta, input, output, ignores = [], run } = definition;
  let shape: InputSchema | undefined;
  const inputSchema = (): InputSchema => (shape ??= toInputSchema(input));
  const call = (sent: unknown, context: ToolContext): Reply<Output> =>
    readArguments(input, withoutArguments(sent, ignores))
      .mapErr((failure) => toError(failure, context.say))
      .asyncAndThen(({ value, notes }) =>
        run(value, context).map((reply) =>
          'warnings' in output.shape ? withInputNotes(reply, notes, context.say) : reply,
        ),
      );
  return {
    name,
    output,
    listed: () => ({
      name,
      description,
      inputSchema: inputSchema(),
      outputSchema: outputSchema(output),
      annotations,
      ...(meta && { _meta: meta }),
    }),
    call,
  };
}
