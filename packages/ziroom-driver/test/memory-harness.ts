import { FakeSite } from '@ziroom/fake-site';
import { systemClock } from '../src/support/clock.ts';
import { inMemory, scratchFolder } from './harness.ts';

/** A site and a data folder, with a clock that a test can move. `another` is one more process. */
export function remembering(site = new FakeSite({ roomsACity: 200 }), options = {}, tuning = {}) {
  const dataDir = scratchFolder();
  let aheadMs = 0;
  const now = () => systemClock() + aheadMs;
  const another = (own = {}) =>
    inMemory({}, { dataDir, headless: true, ...options, ...own }, { now, ...tuning }, site).ziroom;
  return {
    site,
    dataDir,
    another,
    rooms: site.rooms('武汉'),
    ziroom: another(),
    passMinutes(minutes: number) {
      aheadMs += minutes * 60_000;
    },
    /** The reply, and the pages that it loaded. */
    async counting(call) {
      site.log.length = 0;
      const reply = (await call())._unsafeUnwrap();
      return { ...reply, loads: site.pageLoads() };
    },
  };
}

export const idsOf = ({ items }) => items.map((item) => item.listing_id);
export const urlOf = ({ id }) => `https://wh.ziroom.com/x/${id}.html`;
