import { keptForeignParams, type ShownSearch } from './filters/ignored-parts.ts';
import { spellParam } from './urls/url-params.ts';

/** A reason why a page's results may not be what its filters say. */
export type ListCaveat =
  | { readonly kind: 'stray_chip'; readonly label: string }
  | { readonly kind: 'commute_search' | 'foreign_parameter'; readonly parameter: string }
  | { readonly kind: 'no_filter_rows' }
  | { readonly kind: 'more_cards_than_total'; readonly total: number; readonly cardCount: number };

interface ListFacts extends ShownSearch {
  readonly total: number | null;
  readonly rowCount: number;
  readonly cardCount: number;
}

export function findCaveats(page: ListFacts): ListCaveat[] {
  const { view, total, rowCount, cardCount } = page;
  const caveats: ListCaveat[] = view.strays.map(({ label }) => ({ kind: 'stray_chip', label }));
  for (const param of keptForeignParams(page)) {
    const kind = param.key === 'c' ? 'commute_search' : 'foreign_parameter';
    caveats.push({ kind, parameter: spellParam(param) });
  }
  if (rowCount === 0) {
    caveats.push({ kind: 'no_filter_rows' });
  }
  if (total !== null && cardCount > total) {
    caveats.push({ kind: 'more_cards_than_total', total, cardCount });
  }
  return caveats;
}
