import {
  type Conditions,
  type FilterPanel,
  type Filters,
  labelsOf,
  NO_CONDITIONS,
  namedFields,
  PLACE_FIELDS,
  type Sort,
  sameValues,
  sortOf,
  toConditions,
  valuesOf,
  withoutFields,
} from '@ziroom/core';
import {
  composeAddress,
  guessConditions,
  isWholeList,
  keepsFiltersOf,
  knownView,
  namesSort,
  withKnownSort,
} from '@ziroom/list-parser';
import { ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { ListTab } from '../list-tab.ts';
import type { DirectTarget } from './open-by-ids.ts';
import { openStartPage, overruledFields, type StartPage } from './start-page.ts';

const NO_ROWS: FilterPanel = { fields: [], conditions: NO_CONDITIONS, strays: [] };

export interface StartRequest {
  /** A city's list, or a pasted search. */
  readonly url: string;
  readonly filters: Filters;
  /** Left out, the order of `url` stays. */
  readonly sort?: Sort;
  /** Whether a search that the ids can spell is left unloaded, for its reader to verify. */
  readonly trustsIds?: boolean;
}

/** The page that a request's site searches start from. It is loaded only if memory will not do. */
export class SearchOpener {
  /** The request's filters, without the sort. */
  readonly wanted: Conditions;
  private loaded?: StartPage;
  /** What the ids say that the URL means. */
  private readonly guessed: Conditions;

  constructor(
    private readonly tab: ListTab,
    private readonly request: StartRequest,
    private readonly signal: AbortSignal,
  ) {
    this.wanted = withoutFields(toConditions(request.filters), ['sort']);
    this.guessed = guessConditions(tab.ids, request.url);
  }

  /** Undefined while it has not been needed. */
  get page(): StartPage | undefined {
    return this.loaded;
  }

  /** Of several places the first with results serves, and only their pages can tell which. */
  get trustsIds(): boolean {
    const places = PLACE_FIELDS.filter((id) => this.wanted.has(id));
    return (this.request.trustsIds ?? false) && places.length <= 1;
  }

  /** The conditions of the URL, by the ids if they explain all of it. */
  async conditionsOfUrl(): Promise<Result<Conditions, Failure>> {
    if (this.trustsIds && this.isGuessEnough()) {
      return ok(this.guessed);
    }
    const opened = await this.open();
    return opened.map(({ page }) => page.view.conditions);
  }

  async open(): Promise<Result<StartPage, Failure>> {
    if (this.loaded) {
      return ok(this.loaded);
    }
    const { url, filters, sort } = this.request;
    // With no filter to add, the start page is the first page of results.
    const address = this.wanted.size === 0 ? withKnownSort(url, this.tab.ids, sort) : url;
    const opened = await openStartPage(this.tab, url, filters, this.signal, address);
    if (opened.isOk()) {
      this.loaded = opened.value;
    }
    return opened;
  }

  /** The start page's rows, to plan the site searches by. */
  async view(): Promise<Result<FilterPanel, Failure>> {
    const remembered = this.loaded ? undefined : this.rememberedView();
    if (remembered) {
      return ok(remembered);
    }
    const opened = await this.open();
    return opened.map(({ page }) => page.view);
  }

  /** The filters of the URL that stay, and then one site search's own. */
  async conditionsWith(search: Conditions): Promise<Result<Conditions, Failure>> {
    if (!this.loaded && isWholeList(this.request.url)) {
      return ok(search);
    }
    const opened = await this.open();
    return opened.map(
      ({ page }) => new Map([...withoutFields(page.view.conditions, ['sort']), ...search]),
    );
  }

  /** Undefined if only the start page's own links can keep all that the URL asks for. */
  directTarget(search: Conditions): DirectTarget | undefined {
    const { url, sort } = this.request;
    if (!this.loaded) {
      // The page that comes proves the guess, as long as its address has the URL's own ids.
      const accepts = (address: string): boolean => keepsFiltersOf(url, address);
      return { wanted: new Map([...this.guessed, ...search]), sort, accepts };
    }
    const { page, ignoredParts } = this.loaded;
    const kept = withoutFields(page.view.conditions, ['sort']);
    const isPlain = page.caveats.length === 0 && ignoredParts.length === 0;
    const isSpelt = composeAddress(this.tab.city, this.tab.ids, kept).rest.size === 0;
    if (search.size === 0 || !isPlain || !isSpelt || changesType(kept, search)) {
      return undefined;
    }
    return { wanted: new Map([...kept, ...search]), sort: sort ?? sortOf(page.view.conditions) };
  }

  private rememberedView(): FilterPanel | undefined {
    if ((this.wanted.size === 0 && !this.trustsIds) || !this.isGuessEnough()) {
      return undefined;
    }
    if (withoutFields(this.wanted, ['location', 'rent']).size === 0) {
      return NO_ROWS;
    }
    const [type = ''] = labelsOf(this.guessed, 'rental_type');
    return knownView(this.tab.ids, type);
  }

  /** Whether the ids explain all of the URL, and the filters only add to it. */
  private isGuessEnough(): boolean {
    const { url, filters, sort } = this.request;
    const changed = [...namedFields(filters).keys(), ...overruledFields(filters)];
    const composed = composeAddress(this.tab.city, this.tab.ids, this.guessed);
    return (
      keepsFiltersOf(url, composed.url) &&
      !changed.some((id) => this.guessed.has(id)) &&
      (sort !== undefined || !namesSort(url))
    );
  }
}

/** Another rental type has other rows, so the URL's filters may not all be there. */
function changesType(kept: Conditions, search: Conditions): boolean {
  const [before, after] = [valuesOf(kept, 'rental_type'), valuesOf(search, 'rental_type')];
  return before.length > 0 && after.length > 0 && !sameValues(before, after);
}
