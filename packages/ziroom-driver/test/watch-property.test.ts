import { FakeSite, inventRoom, seeded, TOWNS } from '@ziroom/fake-site';
import { expect, test } from 'vitest';
import { must } from './harness.ts';
import { onSite, Renter } from './watch-harness.ts';

const SIZES = [0, 1, 29, 30, 31, 59, 60, 61, 89, 90, 91, 120, 137, 45, 75, 296];
const SWITCHES = [
  'hidesListings',
  'showsCount',
  'unsteadyTies',
  'filtersByPromotion',
  'sortsByPromotion',
];

/** More than a page shows, and in no steady order: such rooms cannot be proven to be all there. */
function hasUnprovableTie(site, rooms) {
  const key = (room) =>
    site.switches.sortsByPromotion ? (room.promoRent ?? room.rent) : room.rent;
  const isCrowded = (room) => rooms.filter((other) => key(other) === key(room)).length > 29;
  return rooms.some(isCrowded);
}

test.each(SIZES.map((size, seed) => [size, seed]))(
  'on %i rooms with ties and churn, a watch reports the true changes (seed %i)',
  async (size, seed) => {
    const random = seeded(`watch ${seed}`);
    const switches = Object.fromEntries(SWITCHES.map((name) => [name, random.chance(0.6)]));
    const { site, rooms, ziroom } = onSite(new FakeSite({ roomsACity: size, seed, ...switches }));
    const levels = random.pick([3, 12, 40]);
    const reprice = (room) => {
      const rent = 1000 + 50 * random.int(1, levels);
      const promoRent = random.chance(0.15) ? rent - 50 * random.int(1, 3) : undefined;
      return Object.assign(room, { rent, promoRent, daily: false });
    };
    rooms.forEach(reprice);
    const max = random.pick([undefined, 1000 + 40 * levels]);
    const filtered = (room) =>
      switches.filtersByPromotion ? (room.promoRent ?? room.rent) : room.rent;
    const wanted = () =>
      rooms.filter((room) => room.type !== '自如寓' && filtered(room) <= (max ?? Infinity));
    const away = [];
    let nextId = 800_000_000;
    const edits = [
      () =>
        rooms.length < 300 && rooms.push(reprice(inventRoom(TOWNS[6], String(nextId++), random))),
      () => away.push(...rooms.splice(random.int(0, rooms.length), 1)),
      () => rooms.length < 300 && rooms.push(...away.splice(0, 1)),
      () => rooms.length > 0 && reprice(random.pick(rooms)),
      () =>
        Object.assign(random.pick(rooms) ?? {}, {
          status: random.pick(['可签约', '待释放', '已预订']),
        }),
    ];
    const isWhole = ({ problems = [] }, label) => {
      const isProven = !problems.includes('incomplete_reading');
      expect(isProven || hasUnprovableTie(site, rooms), `${label} is incomplete`).toBe(true);
      return isProven;
    };

    const created = await must(
      ziroom.createWatch({ name: 'a', city: '武汉', filters: { rent: { max } } }),
    );
    const settings = JSON.stringify({ ...switches, levels, max });
    const seenAtFirst = isWhole(created, `the first reading with ${settings}`)
      ? wanted()
      : undefined;
    expect(created.listings).toBe(
      seenAtFirst?.length ?? Math.min(created.listings, wanted().length),
    );
    const renter = new Renter(wanted());
    for (let round = 0; round < 3; round++) {
      for (let edit = 0; edit < 6; edit++) {
        random.pick(edits)();
      }
      const [entry] = (await must(ziroom.checkWatches())).watches;
      const label = `round ${round} with ${settings}`;
      expect(entry.status, label).toBe('checked');
      // A room that an incomplete first reading missed is new to the watch, and must be flagged.
      const foundLate = entry.changes.filter((change) => !seenAtFirst && change.possibly_missed);
      renter.forgets(foundLate.map((change) => change.listing_id));
      renter.hears(entry.changes, wanted(), {
        isWhole: isWhole(entry, label) && Boolean(seenAtFirst),
        label,
      });
    }
  },
);
