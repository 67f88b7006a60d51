// Drives the built server over MCP on the fake site. It needs no network and no browser.
import type {
  Comparison,
  FilterSchema,
  ListingDetail,
  Outcome,
  Results,
  Shortlist,
  ShownPage,
} from '@ziroom/driver';
import { connect } from './lib/mcp.ts';

const server = await connect({ ZIROOM_BACKEND: 'fake' });

async function call<T>(tool: string, input: object, tell: (value: T) => string): Promise<T> {
  const { value } = await server.call<T>(tool, input);
  const { session_id: _, ...shown } = input as { session_id?: string };
  console.log(`> ${tool} ${JSON.stringify(shown)}\n  ${tell(value)}`);
  return value;
}

console.log(
  '1. Step by step: a whole flat near 光谷, up to 3000 a month. Every listing here is invented.\n',
);
const { session_id } = await call<{ session_id: string }>(
  'create_search_session',
  { city: '武汉' },
  () => 'version 1',
);
let expected_version = 1;
async function change(tool: string, input: object): Promise<Outcome> {
  const tell = (outcome: Outcome): string =>
    `version ${outcome.state_version}, ${outcome.total} results, ${JSON.stringify(outcome.current_filters)}`;
  const outcome = await call(tool, { session_id, expected_version, ...input }, tell);
  expected_version = outcome.state_version;
  return outcome;
}
await call<FilterSchema>('get_filter_schema', { session_id }, ({ fields }) =>
  fields.map((field) => field.field_id).join(' '),
);
await change('select_filter_option', { field_id: 'rental_type', option: '整租' });
await change('search_location', { keyword: '光谷' });
const { checkpoint } = await change('set_filter_range', { maximum: 30 });
await change('restore_checkpoint', { checkpoint, reason: 'empty_results' });
await change('set_filter_range', { minimum: 1000, maximum: 3000 });
const expected_filters = {
  rental_type: ['整租'],
  location: '光谷',
  rent: { min: 1000, max: 3000 },
};
const { items } = await call<Results>(
  'get_results',
  { session_id, expected_filters, limit: 10 },
  (results) => `${results.items.length} items, filters_verified: ${results.filters_verified}`,
);
await call<{ closed: boolean }>(
  'close_search_session',
  { session_id },
  ({ closed }) => `closed: ${closed}`,
);
await call<ListingDetail>(
  'get_listing_detail',
  { url: items[0]?.url },
  (detail) => `\n${detail.report_markdown}`,
);

console.log(
  '\n2. In two calls: a south-facing shared room within 30 minutes of 西二旗, 12 ㎡ or more, for 3500 a month in all.\n',
);
const commute = [{ to: '西二旗', max_minutes: 30 }];
const best = await call<Shortlist>(
  'search_listings',
  {
    city: '北京',
    filters: { rental_type: ['合租'], orientation: ['南'] },
    rules: { min_area: 12, max_monthly_total: 3500 },
    commute,
    limit: 3,
  },
  ({ summary }) => summary,
);
await call<Comparison>(
  'compare_listings',
  { urls: best.items.map((item) => item.url), commute },
  (comparison) => `\n${comparison.report_markdown}`,
);

console.log('\n3. The same three, as a page to look at and a picture to send.\n');
await call<ShownPage>(
  'show_listings',
  { urls: best.items.map((item) => item.url), commute, appraise: true },
  ({ file, image = 'No browser was found to draw the picture.' }) => `${file}\n  ${image}`,
);
await server.client.close();
