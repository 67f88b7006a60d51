import {
  createFailure,
  describeConditions,
  type Filters,
  namedFields,
  PLACE_FIELDS,
  valuesOf,
  withoutFields,
} from '@ziroom/core';
import { ignoredParts } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { ListTab, LoadedListPage } from '../list-tab.ts';

export interface StartPage {
  /** As the address gave it, and then with what the filters overrule taken off. */
  readonly opened: LoadedListPage;
  readonly page: LoadedListPage;
  /** The parts of the address of which the page shows no sign. */
  readonly ignoredParts: readonly string[];
}

/** The fields that the filters name as unset, and all places if they name one. */
export function overruledFields(filters: Filters): string[] {
  const named = namedFields(filters);
  const unset = [...named.keys()].filter((id) => valuesOf(named, id).length === 0);
  const namesPlace = PLACE_FIELDS.some((id) => valuesOf(named, id).length > 0);
  return namesPlace ? [...unset, ...PLACE_FIELDS] : unset;
}

/**
 * Opens a city's list or a pasted search, and takes off what the filters overrule. `address` is
 * `url` with a sort of ours, whose loss is not the URL's.
 */
export async function openStartPage(
  tab: ListTab,
  url: string,
  filters: Filters,
  signal: AbortSignal,
  address = url,
): Promise<Result<StartPage, Failure>> {
  const opened = await tab.open(address, signal);
  if (opened.isErr()) {
    return err(opened.error);
  }
  const conditions = withoutFields(opened.value.view.conditions, overruledFields(filters));
  const moved = await tab.moveToward(opened.value, { conditions, required: conditions }, signal);
  if (moved.isErr()) {
    return err(moved.error);
  }
  const { page, outcome } = moved.value;
  if (outcome.kind !== 'reached') {
    return err(
      createFailure('site_unavailable', {
        code: 'url_search_not_changed',
        conditions: describeConditions(outcome.conditions),
      }),
    );
  }
  return ok({ opened: opened.value, page, ignoredParts: ignoredParts(url, opened.value) });
}
