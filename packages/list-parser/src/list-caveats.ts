import { keptForeignParams, type ShownSearch } from './filters/ignored-parts.ts';
import type { ListCaveat } from './messages/list-pages.ts';
import { spellParam } from './urls/url-params.ts';

interface ListFacts extends ShownSearch {
  readonly total: number | null;
  readonly rowCount: number;
  readonly cardCount: number;
}

export function findCaveats(page: ListFacts): ListCaveat[] {
  const { view, total, rowCount, cardCount } = page;
  const caveats: ListCaveat[] = view.strays.map(({ label }) => ({
    code: 'list_has_stray_filter',
    label,
  }));
  for (const param of keptForeignParams(page)) {
    const code = param.key === 'c' ? 'list_keeps_commute' : 'list_keeps_parameter';
    caveats.push({ code, parameter: spellParam(param) });
  }
  if (rowCount === 0) {
    caveats.push({ code: 'list_filters_unread' });
  }
  if (total !== null && cardCount > total) {
    caveats.push({ code: 'list_exceeds_total', total, cardCount });
  }
  return caveats;
}
