import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Ziroom } from '@ziroom/driver';
import { atMost } from '@ziroom/driver/internal';
import { log } from '../log.ts';
import { createMcpServer } from './server.ts';

/** How long a call that is running when the input ends may take to reply. */
const LAST_REPLIES_MS = 1000;

/** Serves MCP on standard input and output, and calls `onEnd` once the client has left. */
export async function serveOnStdio(ziroom: Ziroom, onEnd: () => void): Promise<void> {
  const { server, idle } = createMcpServer(ziroom);
  const end = async (): Promise<void> => {
    await atMost(LAST_REPLIES_MS, idle());
    onEnd();
  };
  // The SDK's transport takes no notice of the end of its input.
  process.stdin.once('end', end).once('error', end);
  server.onclose = end;
  await server.connect(new StdioServerTransport());
  log.info('serving MCP on stdio');
}
