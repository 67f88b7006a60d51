import { setFlagsFromString } from 'node:v8';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createZiroom } from '@ziroom/driver';
import { atMost, firstLine } from '@ziroom/driver/internal';
import { log } from './log.ts';
import { createMcpServer } from './mcp/server.ts';
import type { Settings } from './settings.ts';
import { exitThrough } from './shutdown.ts';

/** How long a call that is running when the input ends may take to reply. */
const LAST_REPLIES_MS = 1000;

/** Serves MCP until a signal comes or, on stdio, the input ends. */
export async function serve({ http, ziroom: options }: Settings): Promise<void> {
  // Every page leaves a parsed document behind, and on a large machine V8 lets such garbage grow to four times the heap.
  setFlagsFromString('--heap-growing-percent=30 --semi-space-growth-factor=1');
  const ziroom = createZiroom(options);
  const leave = exitThrough(() => ziroom.close(), 0);
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  if (options.backend === 'fake') log.warn('ZIROOM_BACKEND=fake: every listing is invented');

  if (http) {
    const { listen } = await import('./http/listen.ts');
    await listen(ziroom, http).catch((error) => {
      log.error(`Cannot listen on ZIROOM_HOST=${http.host}, ZIROOM_PORT=${http.port}: ${firstLine(error)}`);
      return leave(2);
    });
    return;
  }
  const { server, idle } = createMcpServer(ziroom);
  // The SDK's transport takes no notice of the end of its input.
  const end = (): Promise<never> => atMost(LAST_REPLIES_MS, idle()).then(() => leave(0));
  process.stdin.once('end', end).once('error', end);
  server.onclose = end;
  await server.connect(new StdioServerTransport());
  log.info('serving MCP on stdio');
}
