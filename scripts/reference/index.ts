// Writes docs/tools.md from the tools themselves. With --check, it fails if that page is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { countBy, groupBy, uniq } from 'es-toolkit';
import { INSTRUCTIONS } from '../../apps/mcp-server/src/mcp/instructions.ts';
import { FIND_A_HOME } from '../../apps/mcp-server/src/mcp/prompt.ts';
import { TOOLS } from '../../apps/mcp-server/src/tools/index.ts';
import { ROOT } from '../lib/mcp.ts';
import { HOME_MEANINGS, RESULT_MEANINGS } from './meanings.ts';
import { isHome, type Schema, typeOf } from './schema-types.ts';

const ARGUMENT_COLUMNS = ['Argument', 'Type', 'Default', 'Meaning'];
const RESULT_COLUMNS = ['Result', 'Type', 'Meaning'];

const tools = TOOLS.map((tool) => tool.listed());
type Tool = (typeof tools)[number];

function row(...cells: string[]): string {
  return `| ${cells.join(' | ').replaceAll('<', '\\<')} |`;
}

function table(columns: string[], rows: readonly string[]): string {
  const head = [row(...columns), row(...columns.map(() => '---'))];
  return rows.length > 0 ? [...head, ...rows].join('\n') : '';
}

function meaningIn(meanings: Readonly<Record<string, string>>, ...keys: string[]): string {
  const meaning = keys.map((key) => meanings[key]).find(Boolean);
  if (!meaning) {
    throw new Error(`scripts/reference/meanings.ts lacks ${keys[0]}.`);
  }
  return meaning;
}

function argumentRows({ inputSchema }: Tool): string[] {
  const { properties = {}, required = [] } = inputSchema;
  return Object.entries(properties).map(([name, schema]) => {
    const fallback = schema.default === undefined ? '' : `\`${JSON.stringify(schema.default)}\``;
    const need = required.includes(name) ? 'required' : fallback;
    return row(`\`${name}\``, typeOf(schema), need, schema.description ?? '');
  });
}

function resultRows({ name: tool, outputSchema }: Tool): string[] {
  return Object.entries((outputSchema as Schema).properties ?? {}).map(([name, schema]) =>
    row(`\`${name}\``, typeOf(schema), meaningIn(RESULT_MEANINGS, `${tool}.${name}`, name)),
  );
}

/** The rows that three tools or more have, which are given once. */
function commonRows(rowsOf: (tool: Tool) => string[]): string[] {
  const counts = countBy(tools.flatMap(rowsOf), (line) => line);
  return Object.keys(counts).filter((line) => (counts[line] ?? 0) >= 3);
}

const commonArguments = commonRows(argumentRows);
const commonResults = commonRows(resultRows);

function ownAndCommon(columns: string[], rows: string[], common: string[], lead: string): string[] {
  const names = rows.filter((line) => common.includes(line)).map((line) => line.split(' ')[1]);
  const own = rows.filter((line) => !common.includes(line));
  return [table(columns, own), names.length > 0 ? `${lead}: ${names.join(', ')}.` : ''];
}

function section(tool: Tool): string {
  const results = resultRows(tool);
  const twin = tools.find((other) => resultRows(other).join() === results.join());
  const parts = [
    `### ${tool.name}`,
    tool.description.replaceAll('<', '\\<'),
    ...ownAndCommon(ARGUMENT_COLUMNS, argumentRows(tool), commonArguments, 'Common arguments'),
    ...(twin === tool
      ? ownAndCommon(RESULT_COLUMNS, results, commonResults, 'Common results')
      : [`Its result is as for [${twin?.name}](#${twin?.name}).`]),
  ];
  return parts.filter(Boolean).join('\n\n');
}

function homeRows(): string[] {
  const sources = {
    search_listings: 'search',
    compare_listings: 'compare',
    get_listing_detail: 'detail',
  };
  const fields = Object.entries(sources).flatMap(([tool, source]) => {
    const output = tools.find(({ name }) => name === tool)?.outputSchema as Schema;
    const home = Object.values(output.properties ?? {})
      .map((part) => part.items ?? part)
      .find(isHome);
    return Object.entries(home?.properties ?? {}).map(([name, schema]) => ({
      name,
      schema,
      source,
    }));
  });
  return Object.entries(groupBy(fields, ({ name }) => name)).map(([name, uses]) => {
    const types = uniq(uses.map(({ schema }) => typeOf(schema))).join(', or ');
    const where = uses.length === 3 ? 'all' : uses.map(({ source }) => source).join(', ');
    return row(`\`${name}\``, types, where, meaningIn(HOME_MEANINGS, name));
  });
}

const promptArguments = (FIND_A_HOME.arguments ?? []).map(({ name }) => `\`${name}\``).join(', ');
const page = `# Tools

An agent finds a home with [search_listings](#search_listings), weighs the best with [compare_listings](#compare_listings), and shows them with [show_listings](#show_listings). The prompt \`${FIND_A_HOME.name}\` (${promptArguments}) leads it through all of that. \`pnpm reference\` writes this page from the server.

| \`ZIROOM_TOOLS\` | Offers |
| --- | --- |
| \`all\` (the default) | Every tool |
| \`renter\` | All but the ten step tools, from \`create_search_session\` to \`close_search_session\` |
| \`original\` | Those ten and \`get_listing_detail\`, as the Python server had. No prompt and no App. |

Each result comes twice: as \`structuredContent\` and as JSON text. A field that does not apply is left out; inside an object, \`?\` marks those that may be. An error has \`isError: true\` and the text \`code: what happened, and what to do\`; the codes are in [Troubleshooting](troubleshooting.md).

## What the server tells an agent

It leaves out what concerns tools that are not on offer.

${INSTRUCTIONS.all.replace(/^/gm, '> ').replace(/ $/gm, '')}

## The tools

${tools.map(section).join('\n\n')}

## Common arguments and results

${table(ARGUMENT_COLUMNS, commonArguments)}

${table(RESULT_COLUMNS, commonResults)}

## Fields of a home

An absent field is one that the page does not state, and a null price could not be read. [Results](results.md#prices) has the finer points. \`get_results\` gives the same items as a search.

${table(['Field', 'Type', 'In', 'Meaning'], homeRows())}
`;

const file = join(ROOT, 'docs', 'tools.md');
if (!process.argv.includes('--check')) {
  writeFileSync(file, page);
} else if (readFileSync(file, 'utf8') !== page) {
  throw new Error('docs/tools.md is stale. Run: pnpm reference');
}
