import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const BINARY: string = fileURLToPath(
  new URL('../../apps/mcp-server/dist/main.js', import.meta.url),
);

export interface Answer<T> {
  readonly value: T;
  /** What a model would read. */
  readonly text: string;
  readonly isError: boolean;
}

export interface Connection {
  readonly client: Client;
  readonly pid: number;
  attempt<T>(tool: string, input: object): Promise<Answer<T>>;
  /** Like `attempt`, for a call that must succeed. */
  call<T>(tool: string, input: object): Promise<Answer<T>>;
}

/** An MCP server in a child process, over stdio: by default ours, as built. */
export async function connect(
  env: Record<string, string>,
  [command = '', ...args]: readonly string[] = [process.execPath, BINARY],
  cwd?: string,
): Promise<Connection> {
  const transport = new StdioClientTransport({ command, args, env, cwd, stderr: 'ignore' });
  const client = new Client({ name: 'ziroom-scripts', version: '1' });
  await client.connect(transport);
  const attempt = async <T>(name: string, input: object): Promise<Answer<T>> => {
    const { content, structuredContent, isError } = await client.callTool({
      name,
      arguments: { ...input },
    });
    return {
      value: structuredContent as T,
      text: (content as { text?: string }[]).map((part) => part.text).join(''),
      isError: Boolean(isError),
    };
  };
  const call = async <T>(name: string, input: object): Promise<Answer<T>> => {
    const answer = await attempt<T>(name, input);
    if (answer.isError) {
      throw new Error(`${name}: ${answer.text}`);
    }
    return answer;
  };
  return { client, pid: transport.pid ?? 0, attempt, call };
}
