import type { ListCaveat } from './list-caveats.ts';

/** What a page lacks when it is not recognised as a list. */
export const LIST_MARKUP =
  'readable result cards (.Z_list-box .item) and no empty marker (.Z_list-empty)';

function describeKeptParameter(what: string, parameter: string): string {
  return (
    `The page keeps ${what} (${JSON.stringify(parameter)}), which the filters do not show. ` +
    'The results may be narrowed by it, and it is not verified. Open a URL without it to lift it.'
  );
}

export function describeCaveat(caveat: ListCaveat): string {
  switch (caveat.kind) {
    case 'stray_chip':
      return (
        `The page also filters by ${JSON.stringify(caveat.label)}, ` +
        'which fits none of its rows.'
      );
    case 'commute_search':
      return describeKeptParameter("the site's commute search", caveat.parameter);
    case 'foreign_parameter':
      return describeKeptParameter('a parameter of the URL', caveat.parameter);
    case 'no_filter_rows':
      return 'The filter rows could not be read, so the filters are known only in part.';
    case 'more_cards_than_total':
      return (
        `The site counts ${caveat.total} results but shows ${caveat.cardCount} cards: ` +
        'some may be recommendations.'
      );
  }
}
