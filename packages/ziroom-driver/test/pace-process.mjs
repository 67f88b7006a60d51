// A process of its own that loads pages, on the built package: node pace-process.mjs FOLDER GAP
import { createZiroomOn, FakeSite } from '../dist/fake.js';

const [dataDir, gap] = process.argv.slice(2);
const site = new FakeSite({ roomsACity: 5, now: Date.now });
const ziroom = createZiroomOn(site, { dataDir, minIntervalMs: Number(gap), headless: true });

process.on('message', async ({ loads, fault }) => {
  site.log.length = 0;
  site.failNext(fault);
  for (let load = 0; load < loads; load++) {
    await ziroom.searchListings({ city: '武汉', max_age_minutes: 0 });
  }
  process.send(site.log.filter(({ isPage }) => isPage).map(({ at }) => at));
});
process.send('ready');
