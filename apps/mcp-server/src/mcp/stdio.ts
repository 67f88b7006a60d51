import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { firstLine } from '@ziroom/core';
import pTimeout from 'p-timeout';
import { EXIT } from '../exit-codes.ts';
import { log } from '../log.ts';
import type { Exit } from '../shutdown.ts';
import { writeStdout } from '../stdout.ts';
import { connectMcpServer, type Services } from './server.ts';

/** How long a call that is running when the input ends may take to reply. */
const LAST_REPLIES_MS = 1000;

/** The SDK's own `send` resolves once a message is queued, whether or not it is ever written. */
class ConfirmingTransport extends StdioServerTransport {
  constructor(private readonly onWriteFailed: (error: unknown) => void) {
    super();
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    try {
      await writeStdout(serializeMessage(message));
    } catch (error) {
      this.onWriteFailed(error);
      throw error;
    }
  }
}

/** Serves MCP on standard input and output, and exits once the client has left. */
export async function serveOnStdio(services: Services, exit: Exit): Promise<void> {
  const transport = new ConfirmingTransport((error) => {
    log.error(`Standard output cannot be written: ${firstLine(error)}`);
    const clientHasLeft = (error as NodeJS.ErrnoException).code === 'EPIPE';
    void exit(clientHasLeft ? EXIT.ok : EXIT.internal);
  });
  const { server, idle } = await connectMcpServer(services, transport);
  const end = async (): Promise<void> => {
    await pTimeout(idle(), { milliseconds: LAST_REPLIES_MS, message: false });
    await exit(EXIT.ok);
  };
  // The SDK's transport takes no notice of the end of its input.
  process.stdin.once('end', end).once('error', end);
  server.onclose = end;
  log.info('serving MCP on stdio');
}
