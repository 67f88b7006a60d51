// Whether the site's own commute search still answers to the id that we think it takes.
// Nothing depends on it, so whatever comes of its one load is only information.
import type { MetroNetwork, Point } from '@ziroom/analysis';
import { maxBy } from 'es-toolkit';
import gcoord from 'gcoord';
import type { Results } from '../../api/session.ts';
import type { Note } from '../../messages/index.ts';
import { type DoctorContext, demand, demandSuccess } from './check.ts';

const CELL_METRES = 200;
const CELLS_IN_A_COLUMN = 2 ** 24;
const MINUTES = 30;

/** The cell of a grid over the EPSG:3857 metres of a BD-09 point. */
export function gridCellOf({ lng, lat }: Point): number {
  const [x, y] = gcoord.transform<[number, number]>([lng, lat], gcoord.WGS84, gcoord.EPSG3857);
  return Math.floor(x / CELL_METRES) * CELLS_IN_A_COLUMN + Math.floor(y / CELL_METRES);
}

function verdictOf(all: Results, near: Results): 'narrows' | 'ignored' | 'empty' | 'unclear' {
  if (near.items.length === 0) {
    return 'empty';
  }
  // The city's count drifts a little between two loads.
  if ((near.total ?? Infinity) < (all.total ?? 0) * 0.9 || near.total_pages < all.total_pages - 1) {
    return 'narrows';
  }
  const repeated = near.items.filter(({ url }) => all.items.some((item) => item.url === url));
  return !all.capped || repeated.length > near.items.length / 2 ? 'ignored' : 'unclear';
}

export async function checkSiteCommute(
  { ziroom, firstResults }: DoctorContext,
  network: MetroNetwork,
): Promise<Note> {
  const station = maxBy(network.stations, ({ routes }) => routes.length);
  demand(station, { code: 'doctor_commute_untried' });
  const from: [number, number] = [station.lng, station.lat];
  const [lng, lat] = gcoord.transform(from, gcoord.GCJ02, gcoord.BD09);
  const url = new URL('/z/', firstResults.current_url);
  url.searchParams.set('c', `c${station.name}-t0-m${MINUTES}-g${gridCellOf({ lng, lat })}`);
  const search = await demandSuccess(ziroom.openSearch({ url: url.href }));
  const results = await demandSuccess(search.results());
  return {
    code: 'doctor_site_commute',
    verdict: verdictOf(firstResults, results),
    station: station.name,
    minutes: MINUTES,
    pages: results.total_pages,
    cityPages: firstResults.total_pages,
  };
}
