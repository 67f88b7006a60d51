import { err, ok, type Result } from 'neverthrow';
import { createFailure, type ZiroomError } from './errors.ts';
import { type Conditions, isChildOf, PLACE_FIELDS, valuesOf, without, withValues } from './filters.ts';
import { labelKey, tidy } from './labels.ts';
import { type Field, findField, meanings, optionValues, type PageView } from './page.ts';

const MOST_SITE_SEARCHES = 12;

/** One way to answer a request: the site searches needed when the place is given `by` that field. */
export interface Route {
  readonly by?: string;
  readonly legs: readonly Conditions[];
  readonly notes: readonly string[];
}

/** A label without the affixes that people add or leave out: 海淀区, 西二旗站, 朝南, 地铁13号线. */
function stem(label: string): string {
  return labelKey(label)
    .split('/')
    .map((part) => part.replace(/^(朝|地铁)(?=.)/, '').replace(/(?<=..)(新?区|地铁站|站|商圈)$/, ''))
    .join('/');
}

/** The page's value for a label, if it can mean only one. A one-call search has no second turn in which to ask. */
export function spelling(field: Field | undefined, label: string): string | undefined {
  if (!field) return undefined;
  if (field.control === 'search' || field.control === 'range') return label;
  const sole = (values: readonly string[]): string | undefined => (values.length === 1 ? values[0] : undefined);
  const exact = meanings(field, label);
  if (exact.length > 0) return sole(exact);
  const alike = optionValues(field).filter((value) => stem(value) === stem(label));
  const [head = '', ...rest] = tidy(label).split('/');
  const parent = rest.length > 0 ? spelling(field, head) : undefined;
  return sole(alike) ?? (parent && sole(meanings(field, [parent, ...rest].join('/'))));
}

/** The values of one field, in the groups that the site can hold at once. */
function groupsOf(id: string, field: Field | undefined, labels: readonly string[]): string[][] {
  const values = [...new Set(labels.map((label) => spelling(field, label) ?? label))];
  if (field?.control === 'single') return values.map((value) => [value]);
  if (!(field?.nested ?? id === 'style')) return [values];
  const widest = values.filter((value) => !values.some((parent) => isChildOf(value, parent)));
  const parentKey = (value: string): string => labelKey(value).split('/')[0] ?? '';
  return [...new Set(widest.map(parentKey))].map((parent) => widest.filter((value) => parentKey(value) === parent));
}

function placeLegs(page: PageView, by: string, labels: readonly string[]): { places: Conditions[]; notes: string[] } {
  const field = findField(page, by);
  const isBare = (label: string): boolean =>
    by !== 'location' && !spelling(field, label) && !/\/|线$/.test(labelKey(label));
  const keywords = labels.filter(isBare).map(tidy);
  const named = labels.filter((label) => !isBare(label));
  return {
    places: [
      ...(named.length > 0 ? groupsOf(by, field, named) : []).map((values) => new Map([[by, values]])),
      ...keywords.map((keyword) => new Map([['location', [keyword]]])),
    ],
    notes: keywords.map(
      (name) =>
        `The page does not show ${JSON.stringify(name)} under ${by}, so it was searched as a keyword. Name it as parent/child for the exact filter.`,
    ),
  };
}

/** The routes to try, in the order location, area, metro. `page` is where the search starts. */
export function planRoutes(page: PageView, wanted: Conditions): Result<Route[], ZiroomError> {
  let common: Conditions[] = [new Map()];
  for (const [id, labels] of without(wanted, PLACE_FIELDS)) {
    const groups = groupsOf(id, findField(page, id), labels);
    common = common
      .flatMap((leg) => groups.map((values) => withValues(leg, id, values)))
      .slice(0, MOST_SITE_SEARCHES + 1);
  }
  const routes: Route[] = PLACE_FIELDS.filter((by) => wanted.has(by)).map((by) => {
    const { places, notes } = placeLegs(page, by, valuesOf(wanted, by));
    return { by, notes, legs: places.flatMap((place) => common.map((leg) => new Map([...leg, ...place]))) };
  });
  if (routes.length === 0) routes.push({ legs: common, notes: [] });
  if (routes.every(({ legs }) => legs.length <= MOST_SITE_SEARCHES)) return ok(routes);
  const message = `These filters take more than ${MOST_SITE_SEARCHES} site searches, which is the limit: the site holds one district, line, rental type or status at a time. Name fewer.`;
  return err(createFailure('invalid_argument', message));
}
