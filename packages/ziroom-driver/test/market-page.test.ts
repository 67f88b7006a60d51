import { expect, test } from 'vitest';
import { inMemory, must, scratchFolder } from './harness.ts';

const city = '北京';

test("a market's page names the filters, and a workplace only by its station", async () => {
  const { ziroom } = inMemory({}, { dataDir: scratchFolder() });
  const { stations } = await must(ziroom.getMetroMap({ city }));
  const [{ lng, lat }] = stations.filter(({ name }) => name === '西二旗');
  const door = [lng + 0.001, lat + 0.001].map((degrees) => degrees.toFixed(5));
  const market = await must(
    ziroom.getMarket({
      city,
      filters: { rent: { max: 3000 } },
      commute: [{ to: door.join(), max_minutes: 20 }],
    }),
  );
  expect(market.workplaces).toEqual([{ label: '西二旗附近', max_minutes: 20 }]);
  const page = ziroom.makeMarketPage(market);
  expect(page).toContain('3000 元以内');
  expect(page).toContain('到西二旗附近，坐地铁 20 分钟以内');
  expect(page).not.toContain(door[0]);
});
