import { Command } from 'commander';
import { expect, test } from 'vitest';
import { searchCommandLine } from '../src/cli/search-command-line.ts';
import { addSearchFlags } from '../src/cli/search-flags.ts';
import { scratchFolder } from './binary.ts';
import { inProcess } from './clients.ts';

const SEARCH = {
  city: '北京',
  filters: { rental_type: ['合租'], orientation: ['南', '东'], rent: { min: 1000, max: 3000 } },
  rules: { exclude_top_floor: true, excluded_communities: ['花园(东区)'] },
  commute: [
    { to: '西二旗', max_minutes: 20, mode: 'bike_metro' },
    { to: '上地', mode: 'walk' },
  ],
  limit: 2,
};

test('a recalled search, and the command that it is printed as, make the same search', async () => {
  const { call } = await inProcess({}, { dataDir: scratchFolder() });
  await call('search_listings', SEARCH);
  const [{ arguments: recalled }] = (await call('get_recent')).searches;
  expect(recalled).toEqual(SEARCH);

  const command = new Command();
  const readRequest = addSearchFlags(command);
  const words = searchCommandLine(recalled).split(' ');
  expect(words).toContain('"花园(东区)"');
  command.parse(words.map((word) => word.replaceAll('"', '')));
  await call('get_recent', { clear_history: true });
  await call('search_listings', readRequest());
  expect((await call('get_recent')).searches).toMatchObject([{ arguments: SEARCH }]);
});

test.each(['a$b', '100%', 'a"b', '-o', ''])('the keyword %j is put in no command', (location) => {
  expect(searchCommandLine({ city: '北京', filters: { location } })).toBeUndefined();
});

test('appraise_home answers in its output schema', async () => {
  const { call } = await inProcess();
  const home = { city: '北京', station: '上地', rental_type: '合租', area: 10, rent: 3500 };
  expect((await call('appraise_home', home)).largest).toHaveLength(3);
});
