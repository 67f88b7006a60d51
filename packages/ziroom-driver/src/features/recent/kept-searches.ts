// Which searches the history keeps.
import { isEqual, isPlainObject, mapValues, omit, pick } from 'es-toolkit';
import type { StoredSearch } from '../../store/user/search-history.ts';

const MOST_SEARCHES = 8;

/** These choose how the matches are shown, and not which rooms match. */
const PRESENTATION = ['limit', 'max_pages', 'rank_by', 'picks'];
const FILTERS_OF_TOPIC = ['location', 'area', 'metro', 'rental_type'];

/** No list of a search means anything by its order. */
function withSortedLists(value: unknown): unknown {
  if (Array.isArray(value)) {
    return value.map((entry) => JSON.stringify(entry)).sort();
  }
  return isPlainObject(value) ? mapValues(value, withSortedLists) : value;
}

function conditionsOf(search: StoredSearch): unknown {
  return withSortedLists(omit(search.arguments, PRESENTATION));
}

/** Where, and for what kind of home. Searches of one topic are refinements of each other. */
function topicOf({ arguments: { city, url, filters, commute } }: StoredSearch): unknown {
  return withSortedLists({
    city,
    url,
    filters: isPlainObject(filters) ? pick(filters, FILTERS_OF_TOPIC) : {},
    workplaces: Array.isArray(commute) ? commute.map((workplace) => workplace?.to) : [],
  });
}

/** The oldest search of the topic that has the most, so that refinements push out each other. */
function mostDispensable(searches: readonly StoredSearch[]): number {
  const topics = searches.map(topicOf);
  const sizes = topics.map((topic) => topics.filter((other) => isEqual(other, topic)).length);
  return sizes.lastIndexOf(Math.max(...sizes));
}

/** The history, latest first, with one more search. A repeat takes the place of the earlier one. */
export function withSearch(history: readonly StoredSearch[], latest: StoredSearch): StoredSearch[] {
  const others = history.filter((search) => !isEqual(conditionsOf(search), conditionsOf(latest)));
  const searches = [latest, ...others];
  while (searches.length > MOST_SEARCHES) {
    searches.splice(mostDispensable(searches), 1);
  }
  return searches;
}
