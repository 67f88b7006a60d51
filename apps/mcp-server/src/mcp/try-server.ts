// Starts a server as an MCP client would, and asks for its tools.

import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import {
  getDefaultEnvironment,
  StdioClientTransport,
} from '@modelcontextprotocol/sdk/client/stdio.js';
import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { firstLine } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';

/** A virus scanner may read every file of a first start. */
const START_LIMIT = { timeout: 60_000 };

export interface ServerCommand {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

/** A client passes on only a few of the user's variables. */
export function environmentOf({ env }: ServerCommand): Record<string, string> {
  return { ...getDefaultEnvironment(), ...env };
}

/** The tools' names, or why there are none: in the server's own words, if it had any. */
export async function listToolsOf(
  server: ServerCommand,
  folder: string,
): Promise<Result<string[], string>> {
  const transport = new StdioClientTransport({
    command: server.command,
    args: [...server.args],
    env: environmentOf(server),
    cwd: folder,
    stderr: 'pipe',
  });
  let complaint = '';
  transport.stderr?.on('data', (text) => {
    complaint += text;
  });
  const client = new Client({ name: 'ziroom-mcp setup', version: '1' });
  try {
    await client.connect(transport, START_LIMIT);
    const request = { method: 'tools/list' };
    const { tools } = await client.request(request, ListToolsResultSchema, START_LIMIT);
    return ok(tools.map(({ name }) => name));
  } catch (error) {
    return err(complaint.trim().slice(0, 1000) || firstLine(error));
  } finally {
    await client.close();
  }
}
