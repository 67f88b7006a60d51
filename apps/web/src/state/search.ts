// The current search: what is read from the site, and how the controls narrow it.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Refinement, RULE_CONTROLS } from '@ziroom/analysis';
import { isEqual, omit, pick } from 'es-toolkit';
import { navigate } from 'wouter-preact/use-browser-location';
import { type CallError, call } from '../api/index.ts';
import { readStored, writeStored } from '../shell/storage.ts';
import {
  type Conditions,
  conditionsOf,
  fromQuery,
  type Search,
  toQuery,
  type View,
} from './search-address.ts';

export { roomSet } from './search-reading.ts';

const search = signal<Search | undefined>(undefined);

export const request: ReadonlySignal<Conditions | undefined> = computed(
  () => search.value?.request,
);
export const refinement: ReadonlySignal<Refinement> = computed(
  () => search.value?.refinement ?? {},
);
export const view: ReadonlySignal<View> = computed(() => search.value?.view ?? 'cards');

/** The address of the current search, for a link back to it. */
export const searchPath: ReadonlySignal<string> = computed(() =>
  search.value ? `/${toQuery(search.value)}` : '/',
);

/** Why there is no search, while there is none. */
export const absence = signal<'looking' | 'first_visit' | 'unreadable' | CallError>('looking');

function setSearch(next: Search): void {
  const last = search.value;
  // What has not changed stays the same object, so that nothing is worked out again.
  const controls = { ...pick(next.request.rules ?? {}, RULE_CONTROLS), ...next.refinement };
  search.value = {
    request: last && isEqual(last.request, next.request) ? last.request : next.request,
    refinement: last && isEqual(last.refinement, controls) ? last.refinement : controls,
    view: next.view,
  };
}

/** Writes the search into the address, in place of what is there. */
export function keepInAddress(): void {
  if (search.value) {
    writeStored('tab', 'search', toQuery(search.value));
    if (location.pathname === '/') {
      navigate(searchPath.value + location.hash, { replace: true });
    }
  }
}

/** Goes to another search. Back returns to the present one. */
export function openSearch(next: Conditions, controls: Refinement = {}): void {
  const isFirst = search.value === undefined;
  setSearch({ request: conditionsOf(next), refinement: controls, view: view.value });
  navigate(searchPath.value, { replace: isFirst || searchPath.value === `/${location.search}` });
  keepInAddress();
}

/** For a slider on the move, since browsers limit how often the address may change. */
export function previewRefinement(next: Refinement): void {
  if (!search.value) {
    return;
  }
  const { request: asked, refinement: before } = search.value;
  // A rule that the request itself holds would go on hiding rooms, whatever its control said.
  const moved = RULE_CONTROLS.filter(
    (name) => asked.rules?.[name] !== undefined && !isEqual(before[name], next[name]),
  );
  const freed = moved.length > 0 ? { ...asked, rules: omit(asked.rules ?? {}, moved) } : asked;
  setSearch({ ...search.value, request: freed, refinement: next });
}

export function setRefinement(next: Refinement): void {
  previewRefinement(next);
  keepInAddress();
}

export function setView(next: View): void {
  if (search.value) {
    search.value = { ...search.value, view: next };
    keepInAddress();
  }
}

/** The rules that have a control move to it, so that they can be released with no page load. */
function toSearch(asked: Conditions): Search {
  const { rules, ...others } = asked;
  return {
    request: rules ? { ...others, rules: omit(rules, RULE_CONTROLS) } : others,
    refinement: pick(rules ?? {}, RULE_CONTROLS),
    view: 'cards',
  };
}

/** Takes up the last search, whether it was made here, by an agent or on the command line. */
export async function recallSearch(): Promise<void> {
  absence.value = 'looking';
  const { value, error } = await call('getRecent', {});
  const last = value?.searches[0];
  if (search.value || absence.value !== 'looking') {
    return;
  }
  if (last) {
    setSearch(toSearch(conditionsOf(last.arguments)));
    keepInAddress();
  } else {
    absence.value = error ?? 'first_visit';
  }
}

function readAddress(): void {
  const given = location.pathname === '/' ? fromQuery(location.search) : undefined;
  if (given === 'unreadable') {
    absence.value = given;
    search.value = undefined;
    return;
  }
  const next = given ?? search.value ?? fromQuery(String(readStored('tab', 'search') ?? ''));
  if (typeof next === 'object') {
    setSearch(next);
    keepInAddress();
  } else if (absence.value !== 'first_visit') {
    void recallSearch();
  }
}

/** Keeps the search in step with the address, from now on. */
export function followAddress(): void {
  addEventListener('popstate', readAddress);
  // The router's own event, for a link within the app.
  addEventListener('pushState', readAddress);
  readAddress();
}
