import { setImmediate } from 'node:timers/promises';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  type CallToolRequest,
  CallToolRequestSchema,
  type CallToolResult,
  CompleteRequestSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  type ListToolsResult,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { nearest } from '@ziroom/core';
import type { Reply } from '@ziroom/driver';
import { errAsync } from 'neverthrow';
import manifest from '../../package.json' with { type: 'json' };
import { catchingBugs, refusal } from '../errors.ts';
import { log } from '../log.ts';
import { type Note, sayIn } from '../messages/index.ts';
import { TOOL_SETS } from '../tools/index.ts';
import type { ToolContext } from '../tools/tool.ts';
import type { ToolSetName } from '../tools/tool-sets.ts';
import { APP_RESOURCE, readResource } from './app-resource.ts';
import type { Deliveries } from './deliveries.ts';
import { INSTRUCTIONS } from './instructions.ts';
import { acceptLooseArguments } from './loose-arguments.ts';
import { completionFor, FIND_A_HOME, promptFor } from './prompt.ts';

/** Faults that whoever runs the server may want to see. The others are the caller's. */
const LOGGED_CODES = ['access_blocked', 'parse_error', 'browser_unavailable', 'internal_error'];

/** The tools on offer, and why. */
type Offer = Required<Pick<Services, 'toolSet' | 'lacksToken'>>;

function whyNotOffered(name: string, { toolSet, lacksToken }: Offer): Note {
  if (TOOL_SETS.all.some((tool) => tool.name === name)) {
    return lacksToken ? { code: 'tool_needs_token' } : { code: 'tool_left_out', toolSet };
  }
  const names = TOOL_SETS[toolSet].map((tool) => tool.name);
  return { code: 'tool_unknown', nearest: nearest(name.slice(0, 100), names, 3) };
}

function callTool(
  { name, arguments: input = {} }: CallToolRequest['params'],
  offer: Offer,
  context: ToolContext,
): Reply<object> {
  const tool = TOOL_SETS[offer.toolSet].find((candidate) => candidate.name === name);
  if (!tool) {
    return errAsync(refusal(whyNotOffered(name, offer), context.say));
  }
  return catchingBugs(() => tool.call(input, context), context.say);
}

/** The prompt and the App both need tools that the original eleven lack. */
function offerPromptAndApp(server: Server): void {
  server.registerCapabilities({ prompts: {}, resources: {}, completions: {} });
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: [FIND_A_HOME] }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => promptFor(params));
  server.setRequestHandler(CompleteRequestSchema, ({ params }) => completionFor(params));
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [APP_RESOURCE] }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => readResource(params));
}

function toResult(tool: string, reply: Reply<object>): Promise<CallToolResult> {
  return reply.match(
    (value): CallToolResult => ({
      content: [{ type: 'text', text: JSON.stringify(value) }],
      structuredContent: { ...value },
    }),
    ({ code, message }): CallToolResult => {
      if (LOGGED_CODES.includes(code)) {
        log.warn({ tool, code }, message);
      }
      return { isError: true, content: [{ type: 'text', text: `${code}: ${message}` }] };
    },
  );
}

/** What all the connections of a process share. */
export interface Services extends Pick<ToolContext, 'ziroom' | 'host' | 'isOverHttp'> {
  readonly deliveries: Deliveries;
  readonly toolSet?: ToolSetName;
  /** The lack of a token chose `toolSet`, and not the user. */
  readonly lacksToken?: boolean;
}

export interface Connection {
  readonly server: Server;
  /** Resolves once the calls now running have replied. */
  idle(): Promise<void>;
}

/** The one place for dispatch, logging and the form of errors. */
export async function connectMcpServer(
  { deliveries, toolSet = 'all', lacksToken = false, ...shared }: Services,
  transport: Transport,
): Promise<Connection> {
  const server = new Server(
    { name: 'ziroom-mcp', version: manifest.version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS[toolSet] },
  );
  const running = new Set<Promise<unknown>>();
  server.setRequestHandler(
    ListToolsRequestSchema,
    () => ({ tools: TOOL_SETS[toolSet].map((tool) => tool.listed()) }) as ListToolsResult,
  );
  server.setRequestHandler(
    CallToolRequestSchema,
    async ({ params }, { requestId, signal, sendNotification }) => {
      const progressToken = params._meta?.progressToken;
      let progress = 0;
      const onProgress = (message: string): void => {
        if (progressToken === undefined) {
          return;
        }
        sendNotification({
          method: 'notifications/progress',
          params: { progressToken, progress: ++progress, message },
        }).catch(() => undefined);
      };
      const context: ToolContext = {
        ...shared,
        say: sayIn('en'),
        signal,
        onProgress,
        afterDelivery: (action) => deliveries.add(transport, requestId, action),
      };
      const reply = async (): Promise<CallToolResult> => {
        // A call straight after a reply must find that reply recorded as delivered.
        await deliveries.settle();
        return toResult(params.name, callTool(params, { toolSet, lacksToken }, context));
      };
      const result = reply();
      running.add(result);
      try {
        return await result;
      } finally {
        running.delete(result);
      }
    },
  );
  if (toolSet !== 'original') {
    offerPromptAndApp(server);
  }
  const idle = async (): Promise<void> => {
    await setImmediate();
    await Promise.all(running);
    await setImmediate();
  };
  deliveries.follow(transport);
  await server.connect(transport);
  acceptLooseArguments(transport);
  return { server, idle };
}
