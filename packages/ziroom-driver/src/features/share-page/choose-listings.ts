// Which listings a page is to show.

import { createFailure } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { uniqBy } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { MOST_SHOWN, type PageRequest } from '../../api/pages.ts';
import { type PastedLinks, parseLinks } from '../../inventory/read-links.ts';
import { withStore } from '../../store/user/store.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';

export interface ChosenLinks extends Omit<PastedLinks, 'city'> {
  /** Those of the links, in their order. */
  readonly cities: readonly City[];
  /** How many marked listings there was no room for. */
  readonly overflow: number;
}

/** Newest first. */
function markedUrls(
  settings: Settings,
  wanted: NonNullable<PageRequest['marked']>,
): Promise<Result<string[], Failure>> {
  return withStore(settings, (store) =>
    store.read(() => {
      const { marks } = store.marks.all();
      return marks.filter(({ mark }) => wanted === 'all' || mark === wanted).map(({ url }) => url);
    }),
  );
}

export async function chooseLinks(
  settings: Settings,
  { urls = [], marked, city }: PageRequest,
): Promise<Result<ChosenLinks, Failure>> {
  const wanted = marked ?? (urls.length === 0 ? 'saved' : undefined);
  const stored = wanted ? await markedUrls(settings, wanted) : ok([]);
  if (stored.isErr()) {
    return err(stored.error);
  }
  const { links } = parseLinks([...urls, ...stored.value], city);
  if (links.length === 0) {
    return err(createFailure('invalid_argument', { code: 'share_page_empty' }));
  }
  const shown = links.slice(0, MOST_SHOWN);
  const cities = shown.flatMap(({ address }) => (address.isOk() ? address.value.city : []));
  return ok({
    links: shown,
    cities: uniqBy(cities, ({ host }) => host),
    // A link that is also marked was not given twice.
    warnings: parseLinks(urls, city).warnings,
    overflow: Math.max(0, links.length - MOST_SHOWN),
  });
}
