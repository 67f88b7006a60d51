// Drives the built server over MCP on the fake site. It needs no network and no browser.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type {
  Comparison,
  FilterSchema,
  HomeAppraisal,
  Outcome,
  Recent,
  Results,
  Shortlist,
  ShownPage,
} from '@ziroom/driver';
import { connect } from './lib/mcp.ts';

// The folder is left behind, since it holds the page that the demo makes.
const dataFolder = mkdtempSync(join(tmpdir(), 'ziroom-demo-'));
const server = await connect({ ZIROOM_BACKEND: 'fake', ZIROOM_DATA_DIR: dataFolder });

async function call<T>(tool: string, input: object, tell: (value: T) => string): Promise<T> {
  const { value } = await server.call<T>(tool, input);
  const { session_id: _, ...shown } = input as { session_id?: string };
  console.log(`> ${tool} ${JSON.stringify(shown)}\n${tell(value).replace(/^(?=.)/gm, '  ')}`);
  return value;
}

function heading(text: string): void {
  console.log(`\n${text}\n`);
}

function tellPicks({ picks = [] }: Shortlist): string {
  const lines = picks.flatMap(({ name, area, why }) => [`${name}，${area}㎡`, `  ${why}`]);
  return lines.join('\n');
}

function tellRelaxations({ coverage, relaxations = [] }: Shortlist): string {
  const offers = relaxations.map(({ summary }) => `- ${summary}`);
  return [`${coverage.matched} rooms match.`, ...offers].join('\n');
}

function tellDifferences({ report_markdown = '' }: Comparison): string {
  const sections = report_markdown.split(/^(?=## )/m);
  return (sections.find((section) => section.includes('主要差别')) ?? report_markdown).trim();
}

function tellStayOrMove({ fair_rent, position, largest, cheaper }: HomeAppraisal): string {
  const rooms = [...largest.slice(0, 1), ...cheaper.slice(0, 1)];
  return [
    `The rent is ${position} the fair range of ${fair_rent?.low} to ${fair_rent?.high}.`,
    ...rooms.map(({ name, differences }) => `${name}：${differences}`),
  ].join('\n');
}

async function searchStepByStep(): Promise<void> {
  const { session_id } = await call<{ session_id: string }>(
    'create_search_session',
    { city: '武汉' },
    () => 'version 1',
  );
  let expected_version = 1;
  const change = async (tool: string, input: object): Promise<Outcome> => {
    const outcome = await call<Outcome>(
      tool,
      { session_id, expected_version, ...input },
      ({ state_version, total }) => `version ${state_version}, ${total} results`,
    );
    expected_version = outcome.state_version;
    return outcome;
  };
  await call<FilterSchema>('get_filter_schema', { session_id }, ({ fields }) =>
    fields.map((field) => field.field_id).join(' '),
  );
  await change('search_location', { keyword: '光谷' });
  const { checkpoint } = await change('set_filter_range', { maximum: 30 });
  await change('restore_checkpoint', { checkpoint, reason: 'empty_results' });
  await call<Results>(
    'get_results',
    { session_id, expected_filters: { location: '光谷' }, limit: 10 },
    ({ items, filters_verified }) => `${items.length} items, filters_verified: ${filters_verified}`,
  );
  await call<{ closed: boolean }>(
    'close_search_session',
    { session_id },
    ({ closed }) => `closed: ${closed}`,
  );
}

console.log('Every listing here is invented.');
heading('1. A shared room within 30 minutes of 西二旗, for 3500 a month in all.');
const commute = [{ to: '西二旗', max_minutes: 30 }];
const wishes = { city: '北京', filters: { rental_type: ['合租'] }, commute };
const { picks = [] } = await call<Shortlist>(
  'search_listings',
  { ...wishes, rules: { max_monthly_total: 3500 }, picks: true },
  tellPicks,
);

heading('2. How the first three differ, and a page of them to look at and send.');
const urls = picks.slice(0, 3).map((pick) => pick.url);
await call<Comparison>('compare_listings', { urls, commute }, tellDifferences);
await call<ShownPage>(
  'show_listings',
  { urls, commute, appraise: true },
  ({ file, image = 'No browser was found to draw the picture.' }) => `${file}\n${image}`,
);

heading('3. Asking for too much: 15 ㎡ for 2500. What would help?');
await call<Shortlist>(
  'search_listings',
  { ...wishes, rules: { min_area: 15, max_monthly_total: 2500 } },
  tellRelaxations,
);

heading('4. Stay or move: 10 ㎡ at 上地 for 3500.');
await call<HomeAppraisal>(
  'appraise_home',
  { city: '北京', station: '上地', rental_type: '合租', area: 10, rent: 3500 },
  tellStayOrMove,
);

heading('5. In a new conversation: where were we?');
await call<Recent>('get_recent', {}, ({ searches }) =>
  searches.map((search) => JSON.stringify(search.arguments)).join('\n'),
);

heading("6. The site's own filters, step by step, undoing one that leaves nothing.");
await searchStepByStep();
await server.client.close();
