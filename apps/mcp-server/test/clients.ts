import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { createZiroomOn, FakeSite } from '@ziroom/driver/fake';
import { lacks, serveOnLoopback } from '@ziroom/driver/testing';
import { expect, onTestFinished } from 'vitest';
import { Deliveries } from '../src/mcp/deliveries.ts';
import { connectMcpServer } from '../src/mcp/server.ts';
import { TOOLS } from '../src/tools/index.ts';
import { BINARY, cleanEnvironment } from './binary.ts';
import { pretendHost } from './host.ts';

export const noBrowser = lacks('a browser');

const LEAN_BROWSER = new URL(
  '../../../packages/ziroom-driver/testing/lean-browser.mjs',
  import.meta.url,
);

const ajv = new AjvJsonSchemaValidator();
const validators = new Map();

/** The client's own check of replies, with each schema compiled once and not once a connection. */
const jsonSchemaValidator = {
  getValidator(schema) {
    const text = JSON.stringify(schema);
    if (!validators.has(text)) {
      validators.set(text, ajv.getValidator(schema));
    }
    return validators.get(text);
  },
};

/**
 * Every reply is held to the contract's form, and to the tool's output schema with no field to
 * spare.
 */
async function connected(transport) {
  const client = new Client({ name: 'test', version: '1' }, { jsonSchemaValidator });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = async (name, input = {}, options = undefined) => {
    const { content, structuredContent, isError } = await client.callTool(
      { name, arguments: input },
      undefined,
      options,
    );
    if (isError) {
      expect(structuredContent).toBeUndefined();
      throw new Error(content[0].text);
    }
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    expect(TOOLS.find((tool) => tool.name === name).output.parse(structuredContent)).toEqual(
      structuredContent,
    );
    expect(structuredContent).not.toHaveProperty('error');
    return structuredContent;
  };
  return { client, tools, call };
}

export async function inProcess(
  switches = {},
  options = {},
  host = pretendHost(),
  toolSet = 'all',
) {
  const site = new FakeSite(switches);
  const ziroom = createZiroomOn(site, { fitsReplies: true, ...options });
  onTestFinished(() => ziroom.close());
  const [near, far] = InMemoryTransport.createLinkedPair();
  await connectMcpServer({ ziroom, host, toolSet, deliveries: new Deliveries() }, far);
  return { site, ziroom, ...(await connected(near)) };
}

/** The built binary, given only what the SDK's client passes on, and `env`. */
export async function overStdio(env) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [BINARY],
    env,
    stderr: 'ignore',
  });
  return { ...(await connected(transport)), pid: transport.pid };
}

export const overHttp = (url, headers = {}) =>
  connected(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));

export async function httpServer(env) {
  const settings = {
    ZIROOM_BACKEND: 'fake',
    ZIROOM_TRANSPORT: 'streamable-http',
    ZIROOM_PORT: '0',
    ...env,
  };
  const child = spawn(process.execPath, [BINARY], {
    env: cleanEnvironment(settings),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  onTestFinished(() => void child.kill());
  let log = '';
  while (!log.includes('/mcp')) {
    log += (await once(child.stderr, 'data'))[0];
  }
  child.stderr.resume();
  return { url: /http:\S+\/mcp/.exec(log)[0], log, child };
}

export async function onLoopback(switches = {}) {
  const site = new FakeSite(switches);
  const loopback = await serveOnLoopback(site);
  onTestFinished(() => loopback.close());
  return {
    site,
    loopback,
    env: {
      ...loopback.env,
      NODE_OPTIONS: `${loopback.env.NODE_OPTIONS} --import ${LEAN_BROWSER}`,
      ZIROOM_CHROME_PATH: process.env.ZIROOM_CHROME_PATH ?? '',
    },
  };
}

/** A search whose changes carry the last version. */
export async function searchWith(call, start) {
  const states = [await call('create_search_session', start)];
  const read = (tool, input = {}, options = undefined) =>
    call(tool, { session_id: states[0].session_id, ...input }, options);
  return {
    created: states[0],
    read,
    async change(tool, input, options = undefined) {
      states.push(
        await read(tool, { expected_version: states.at(-1).state_version, ...input }, options),
      );
      return states.at(-1);
    },
  };
}
