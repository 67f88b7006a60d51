import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { INSTRUCTIONS } from '../src/mcp/instructions.ts';
import { configureClients } from '../src/setup/configure.ts';
import { TOOL_SETS } from '../src/tools/index.ts';
import { TOOL_SET_NAMES } from '../src/tools/tool-sets.ts';
import { inProcess } from './clients.ts';
import { pretendHost } from './host.ts';

function listOf(toolSet) {
  return TOOL_SETS[toolSet]
    .map((tool) => tool.listed())
    .map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
}

function descriptionsIn({ description = '', items, properties = {} }) {
  return description + [items ?? [], Object.values(properties)].flat().map(descriptionsIn).join('');
}

// Some clients cut the instructions at 2,048 characters.
test.each(TOOL_SET_NAMES)('the instructions of %s fit, and speak of blocks early', (toolSet) => {
  expect(INSTRUCTIONS[toolSet].length).toBeLessThanOrEqual(2000);
  expect(INSTRUCTIONS[toolSet].slice(0, 400)).toMatch(/access_blocked.*do not retry/);
});

test.each(['all', 'original'])('the instructions of %s hold the calling convention', (toolSet) => {
  expect(INSTRUCTIONS[toolSet]).toMatch(
    /create_search_session.*get_filter_schema.*location, area and metro.*expected_version.*dropped_filters.*empty_results.*page_did_not_retain_change.*expected_filters.*close_search_session/s,
  );
});

// It takes up the model's context in every conversation.
test('the list of all tools is under 27 KB', () => {
  expect(Buffer.byteLength(JSON.stringify(listOf('all')))).toBeLessThan(27_000);
});

test("the renter's tools and their arguments are described within Trae's limit", () => {
  const texts = listOf('renter').map((tool) => tool.description + descriptionsIn(tool.inputSchema));
  expect(texts.join('').length).toBeLessThanOrEqual(8000);
});

test('create_watch accepts the arguments that only rank a search, and does not list them', async () => {
  const ranking = { rank_by: 'area', limit: 1, max_pages: 1 };
  const { tools, call } = await inProcess();
  const { properties } = tools.find(({ name }) => name === 'create_watch').inputSchema;
  expect(Object.keys(ranking).filter((name) => name in properties)).toEqual([]);
  const search = { name: '家', city: '北京', filters: { area: ['通州'] } };
  expect((await call('create_watch', { ...search, ...ranking })).listings).toBeGreaterThan(1);
});

function setUpTrae(text) {
  const host = pretendHost();
  const file = join(host.home, '.config', 'Trae', 'User', 'mcp.json');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  const setUp = () => configureClients({ names: ['trae'], remove: false, dryRun: false }, host)[0];
  const { env } = setUp().server;
  expect(setUp().action).toBe('unchanged');
  return { env, written: readFileSync(file, 'utf8') };
}

test("setup gives Trae the renter's tools", () => {
  expect(JSON.parse(setUpTrae('').written).mcpServers.ziroom.env).toEqual({
    ZIROOM_TOOLS: 'renter',
  });
});

test("in Trae's env, the user's variables, comments and own choice of tools stay", () => {
  const withEnv = (env) => `{"mcpServers": {"ziroom": {"env": {\n${env}\n}}}}`;
  const { env, written } = setUpTrae(withEnv('// mine\n"ZIROOM_HEADLESS": "1"'));
  expect(env).toEqual({ ZIROOM_HEADLESS: '1', ZIROOM_TOOLS: 'renter' });
  expect(written).toContain('// mine');
  expect(setUpTrae(withEnv('"ZIROOM_TOOLS": "all"')).env).toEqual({ ZIROOM_TOOLS: 'all' });
});
