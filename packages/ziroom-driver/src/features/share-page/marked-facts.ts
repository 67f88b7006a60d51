// What the store knows of a page's marked listings. It names a room whose own page has gone.
import { listingIdOf } from '@ziroom/detail-parser';
import type { UnreadHome } from '@ziroom/view';
import { markKey, readMarks } from '../../store/user/mark-lookup.ts';
import { historyOf } from '../../store/user/mark-table.ts';
import { withStore } from '../../store/user/store.ts';
import type { StoredMark } from '../../store/user/stored-schemas.ts';
import type { Settings } from '../../support/settings.ts';

export type FindMark = (url: string | undefined) => StoredMark | undefined;

/** Never fails: the rows of the page already warn of marks that cannot be read. */
export async function readStoredMarks(
  settings: Settings,
  urls: readonly string[],
): Promise<FindMark> {
  const markable = (url = ''): { url: string; listing_id?: string } => ({
    url,
    listing_id: listingIdOf(url),
  });
  const lookup = await readMarks(settings);
  // Opening the store would make one where there is none.
  if (!urls.some((url) => lookup.of(markable(url)).mark)) {
    return () => undefined;
  }
  const stored = await withStore(settings, (store) => store.read(() => store.marks.all().marks));
  const marks = stored.unwrapOr([]);
  return (url) => marks.find(({ key }) => key === markKey(markable(url)));
}

export function lastKnownOf(mark: StoredMark): Omit<UnreadHome, 'code'> {
  const last = historyOf(mark).findLast(({ rent }) => rent);
  return {
    name: mark.latest?.facts?.title ?? mark.facts?.title,
    rent: last?.rent,
    rent_unit: last?.rent_unit,
    note: mark.note ?? undefined,
  };
}
