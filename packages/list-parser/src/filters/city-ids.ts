// What each filter option adds to a list's address, as one city's own links have shown it.
import {
  type Conditions,
  type Field,
  type FilterPanel,
  labelsOf,
  type Option,
  sortOf,
} from '@ziroom/core';
import { z } from 'zod';
import { priceHabitsSchema } from '../cards/price-habits.ts';
import {
  fieldIdOf,
  paramKind,
  paramsNotIn,
  queryValue,
  readUrlParams,
  type UrlParams,
} from '../urls/url-params.ts';
import type { ShownSearch } from './ignored-parts.ts';

const paramsSchema = z
  .array(
    z.object({ place: z.enum(['path', 'packed', 'query']), key: z.string(), value: z.string() }),
  )
  .readonly();
/** `params` is empty where no link has shown them, as for a link that works by script. */
const childSchema = z.object({ label: z.string(), params: paramsSchema });
/** `children` is absent until a page has shown them. */
const optionSchema = childSchema.extend({ children: z.array(childSchema).optional() });
const rowSchema = z.object({
  id: z.string(),
  label: z.string(),
  control: z.enum(['single', 'multi']),
  nested: z.boolean(),
  options: z.array(optionSchema),
});

export const cityIdsSchema = z.object({
  /** The places and the rental types, which every page has. */
  commonRows: z.array(rowSchema),
  /** The other rows depend on the rental type. `type` is empty for a page with none. */
  rowsByType: z.array(z.object({ type: z.string(), rows: z.array(rowSchema) })),
  sortCodes: z.record(z.string(), z.string()),
  priceHabits: priceHabitsSchema,
});

export type CityIds = z.infer<typeof cityIdsSchema>;
export type KnownRow = z.infer<typeof rowSchema>;
export type KnownOption = z.infer<typeof optionSchema>;

export const NO_CITY_IDS: CityIds = {
  commonRows: [],
  rowsByType: [],
  sortCodes: {},
  priceHabits: {},
};

const COMMON_ROWS = ['rental_type', 'area', 'metro'];

function linkParams({ link }: Option): UrlParams {
  const params = link && 'url' in link ? readUrlParams(link.url) : [];
  return params.filter((param) => fieldIdOf(param) === undefined);
}

/** The kinds of parameter that the links of some options add to the page's search. */
function kindsAddedBy(options: readonly Option[], state: UrlParams): string[] {
  return options.flatMap((option) => paramsNotIn(linkParams(option), state)).map(paramKind);
}

/**
 * An option that is off has its id in its link. One that is on has it in the page's own address,
 * where it can be told apart only if no sibling is on.
 */
function ownParams(
  option: Option,
  siblings: readonly Option[],
  kinds: readonly string[],
  state: UrlParams,
): UrlParams {
  const ofLevel = (params: UrlParams): UrlParams =>
    params.filter((param) => kinds.includes(paramKind(param)));
  const selected = siblings.filter((sibling) => sibling.selected);
  if (option.selected) {
    const inState = ofLevel(state);
    return selected.length === 1 && inState.length === 1 ? inState : [];
  }
  const inLink = ofLevel(linkParams(option));
  // Children of different parents may share an id, so only a sibling's is taken off.
  return selected.length > 0 ? paramsNotIn(inLink, state) : inLink;
}

function keepKnown(params: UrlParams, known: { params: UrlParams } | undefined): UrlParams {
  return params.length > 0 ? params : (known?.params ?? []);
}

function learnRow(field: Field, before: KnownRow | undefined, state: UrlParams): KnownRow {
  const parentKinds = kindsAddedBy(field.options, state);
  const allChildren = field.options.flatMap((parent) => parent.children);
  const childKinds = kindsAddedBy(allChildren, state).filter((kind) => !parentKinds.includes(kind));
  const options = field.options.map((parent): KnownOption => {
    const known = before?.options.find(({ label }) => label === parent.label);
    const params = keepKnown(ownParams(parent, field.options, parentKinds, state), known);
    const shown = parent.children.map((child) => ({
      label: child.label,
      params: keepKnown(
        ownParams(child, parent.children, childKinds, state),
        known?.children?.find(({ label }) => label === child.label),
      ),
    }));
    const unshown = known?.children ?? (field.nested && parent.selected ? [] : undefined);
    return { label: parent.label, params, children: shown.length > 0 ? shown : unshown };
  });
  const { id, label, nested } = field;
  return { id, label, control: field.control === 'single' ? 'single' : 'multi', nested, options };
}

function learnSortCodes({ view, echo }: ShownSearch): CityIds['sortCodes'] {
  const codes: CityIds['sortCodes'] = {};
  for (const { label, link } of view.fields.find(({ id }) => id === 'sort')?.options ?? []) {
    const params = link && 'url' in link ? readUrlParams(link.url) : [];
    const code = queryValue(label === sortOf(view.conditions) ? echo : params, 'sort');
    if (code !== undefined) {
      codes[label] = code;
    }
  }
  return codes;
}

/** Undefined until a page of that rental type has been seen. */
export function rowsOfType(ids: CityIds, type: string): KnownRow[] | undefined {
  return ids.rowsByType.find((entry) => entry.type === type)?.rows;
}

/** Until a rental type's own rows have been seen, those of the page with no type stand in. */
export function rowsFor(ids: CityIds, type: string): KnownRow[] {
  return [...ids.commonRows, ...(rowsOfType(ids, type) ?? rowsOfType(ids, '') ?? [])];
}

/** The ids with what `page` shows. What it shows replaces what was known. Pure. */
export function learnIds(ids: CityIds, page: ShownSearch): CityIds {
  const fields = page.view.fields.filter(({ control }) => ['single', 'multi'].includes(control));
  if (fields.length === 0) {
    return ids;
  }
  const [type = ''] = labelsOf(page.view.conditions, 'rental_type');
  const state = page.echo.length > 0 ? page.echo : readUrlParams(page.url);
  const before = rowsFor(ids, type);
  const knownRow = (id: string): KnownRow | undefined => before.find((row) => row.id === id);
  const shown = fields.map((field) => learnRow(field, knownRow(field.id), state));
  const rows = shown.filter(({ id }) => !COMMON_ROWS.includes(id));
  const otherTypes = ids.rowsByType.filter((entry) => entry.type !== type);
  return {
    ...ids,
    commonRows: COMMON_ROWS.flatMap(
      (id) => shown.find((row) => row.id === id) ?? knownRow(id) ?? [],
    ),
    rowsByType: [...otherTypes, { type, rows }].sort((a, b) => a.type.localeCompare(b.type)),
    sortCodes: { ...ids.sortCodes, ...learnSortCodes(page) },
  };
}

/** A row as a page would show it with nothing selected, and with every child that is known. */
export function knownField(row: KnownRow): Field {
  const toOption = ({ label, children = [] }: KnownOption): Option => ({
    label,
    selected: false,
    children: children.map(toOption),
  });
  return { ...row, options: row.options.map(toOption) };
}

/** The rows as the page of a rental type shows them with no place set. Undefined if never seen. */
export function knownView(ids: CityIds, type: string): FilterPanel | undefined {
  const rows = rowsOfType(ids, type);
  if (!rows) {
    return undefined;
  }
  const closed = ids.commonRows.map((row) => ({
    ...row,
    options: row.options.map(({ label, params }) => ({ label, params })),
  }));
  return { fields: [...closed, ...rows].map(knownField), conditions: new Map(), strays: [] };
}

/** The rows, with every child that is known, as a page that held `conditions` would have them. */
export function viewByIds(ids: CityIds, conditions: Conditions): FilterPanel {
  const [type = ''] = labelsOf(conditions, 'rental_type');
  return { fields: rowsFor(ids, type).map(knownField), conditions, strays: [] };
}
