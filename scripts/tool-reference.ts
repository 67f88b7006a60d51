// Writes docs/tools.md from the tools themselves. With --check, it fails if that page is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InputSchema } from '../apps/mcp-server/src/mcp/input-schema.ts';
import { INSTRUCTIONS } from '../apps/mcp-server/src/mcp/instructions.ts';
import { FIND_A_HOME } from '../apps/mcp-server/src/mcp/prompt.ts';
import { TOOLS } from '../apps/mcp-server/src/tools/index.ts';
import { ROOT } from './lib/mcp.ts';

const code = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(', ');
const keys = (schema: object | undefined): string[] =>
  Object.keys((schema as InputSchema | undefined)?.properties ?? {});

function typeOf(schema: InputSchema, name: string): string {
  if (name.endsWith('filters')) {
    return '[filters](searching.md#filters)';
  }
  if (schema.items) {
    return `list of ${typeOf(schema.items, '')}`;
  }
  if (schema.properties) {
    return `object: ${code(keys(schema))}`;
  }
  return schema.enum
    ? code(schema.enum)
    : schema.type + (schema.maximum ? `, up to ${schema.maximum}` : '');
}

function formatDefault(value: unknown): string {
  return value === undefined ? '' : `\`${JSON.stringify(value)}\``;
}

const sections = TOOLS.map((tool) => {
  const { name, description, inputSchema, outputSchema } = tool.listed();
  const { properties = {}, required = [] } = inputSchema as InputSchema;
  const rows = Object.entries(properties).map(([argument, schema]) => {
    const fallback = required.includes(argument) ? 'required' : formatDefault(schema.default);
    return `| \`${argument}\` | ${typeOf(schema, argument)} | ${fallback} | ${schema.description ?? ''} |`;
  });
  const table = [
    '| Argument | Type | Default | Notes |',
    '| --- | --- | --- | --- |',
    ...rows,
  ].join('\n');
  return `## ${name}\n\n${description?.replace(/</g, '\\<')}\n\n${table.replace(/<id>/, '\\<id>')}\n\nResult: ${code(keys(outputSchema))}.`;
});

const page = `# Tools

Generated from the server by \`pnpm reference\`. The fields are explained in [Searching](searching.md), [Listings](listings.md) and [Watches](watches.md).

Each result comes twice: as \`structuredContent\` and as JSON text. An error has \`isError: true\` and the text \`code: what happened, and what to do\`; the codes are in [Troubleshooting](troubleshooting.md).

The prompt \`${FIND_A_HOME.name}\` (${code((FIND_A_HOME.arguments ?? []).map(({ name }) => name))}): ${FIND_A_HOME.description}

## What the server tells an agent

${INSTRUCTIONS.all.replace(/^/gm, '> ').replace(/ $/gm, '')}

${sections.join('\n\n')}
`;

const file = join(ROOT, 'docs', 'tools.md');
if (!process.argv.includes('--check')) {
  writeFileSync(file, page);
} else if (readFileSync(file, 'utf8') !== page) {
  throw new Error('docs/tools.md is stale. Run: pnpm reference');
}
