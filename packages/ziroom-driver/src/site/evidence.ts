// Which filters a page has. How the site marks most selections has never been seen, so each sign that comes from the
// server counts: a class, a chip, an input's value, or the state repeated in its links. The address bar does not.
import {
  bandRange,
  type Conditions,
  type Field,
  labelKey,
  type Option,
  type PageView,
  type Range,
  rangeValues,
} from '@ziroom/core';
import type { Anchor, Row, RowOption } from './filter-rows.ts';
import { type Atoms, keyOf, valueIn } from './list-url.ts';

export interface Evidence {
  readonly rows: readonly Row[];
  readonly chips: readonly Anchor[];
  readonly inputs: { readonly keyword: string; readonly low: string; readonly high: string };
  readonly echo: Atoms;
  /** The keyword in the address. It only tells a keyword's chip from an option's. */
  readonly askedKeyword?: string;
}

function added(option: Anchor, echo: Atoms): string[] {
  return [...(option.atoms ?? [])].filter((atom) => !echo.has(atom));
}

/**
 * The link of an option that is off adds something to the page's state. One that adds nothing belongs to an option
 * that is on, provided that the state has a token of the kind that the row's other links add.
 */
function markByEcho(rows: readonly Row[], echo: Atoms): void {
  const levels = rows.flatMap((row) =>
    [row.options, [...row.looseChildren, ...row.options.flatMap((parent) => parent.children)]].map((options) => ({
      row,
      options,
      keys: new Set(options.flatMap((option) => added(option, echo).map(keyOf))),
    })),
  );
  const held = [...echo].map(keyOf).filter((key) => !['cp', 'qwd', 'sort'].includes(key));
  const unclaimed = held.some((key) => !levels.some(({ keys }) => keys.has(key)));
  for (const { row, options, keys } of levels) {
    if (row.any?.selected || !(keys.size > 0 ? held.some((key) => keys.has(key)) : unclaimed)) continue;
    for (const option of options) if (option.atoms && added(option, echo).length === 0) option.selected = true;
  }
}

/** Children are shown only under a chosen parent, whose token their links carry. */
function adoptChildren({ options, looseChildren }: Row): void {
  const [child] = looseChildren;
  if (!child) return;
  const leadsTo = ({ atoms }: RowOption): boolean =>
    !!atoms?.size && [...atoms].every((atom) => child.atoms?.has(atom));
  const parent = options.find((option) => option.selected) ?? options.find(leadsTo);
  if (parent) Object.assign(parent, { selected: true, children: looseChildren });
}

/** Ties each chip to its options, selecting those that nothing else has marked. Returns the chips that fit none. */
function markByChips(rows: readonly Row[], chips: readonly Anchor[]): Anchor[] {
  const entries = rows.flatMap((row) =>
    row.options.flatMap((parent) => [parent, ...parent.children].map((option) => ({ row, parent, option }))),
  );
  const claimed = new Set<RowOption>();
  const claim = (label: string): RowOption | undefined => {
    const key = labelKey(label);
    const named = entries.filter(({ option }) => labelKey(option.label) === key.replace(/^朝(?=[东南西北]+$)/, ''));
    const free = named.filter(({ option }) => !claimed.has(option));
    const found =
      free.find(({ option }) => option.selected) ??
      free.find(({ parent }) => parent.selected) ??
      free.find(({ parent, option }) => parent === option) ??
      (free.length === 1 ? free[0] : undefined);
    if (!found) return undefined;
    claimed.add(found.option);
    found.option.selected = found.parent.selected = true;
    return found.option;
  };
  return chips.filter((chip) => {
    const whole = claim(chip.label);
    if (whole) whole.remove = chip.link;
    return !whole && chip.label.split(/[,，、|/:：\s]+/).filter(claim).length === 0;
  });
}

function rentOf({ rows, inputs, echo }: Evidence, chips: readonly Anchor[]): Range | undefined {
  const row = rows.find(({ id }) => id === 'rent');
  const bounds = (low = '', high = ''): Range | undefined =>
    /^\d*,\d*$/.test(`${low},${high}`) && (low || high)
      ? { min: Number(low), max: high ? Number(high) : undefined }
      : undefined;
  return (
    bandRange(row?.options.find((band) => band.selected)?.label ?? '') ??
    bounds(inputs.low, inputs.high) ??
    chips.map(({ label }) => bandRange(label)).find(Boolean) ??
    (row?.any?.selected ? undefined : bounds(...(valueIn(echo, 'cp')?.split('TO') ?? [])))
  );
}

function toOption(option: RowOption, echo: Atoms): Option {
  const { label, link, atoms, children } = option;
  const selected = option.selected || children.some((child) => child.selected);
  const toggles = atoms && atoms.size < echo.size && added(option, echo).length === 0;
  const remove = selected ? (option.remove ?? (toggles ? link : undefined)) : undefined;
  return { label, selected, link, remove, children: children.map((child) => toOption(child, echo)) };
}

function selectedValues({ options }: Field): string[] {
  return options
    .filter((parent) => parent.selected)
    .flatMap(({ label, children }) => {
      const chosen = children.filter((child) => child.selected).map((child) => `${label}/${child.label}`);
      return chosen.length > 0 ? chosen : [label];
    });
}

/** Every field but the sort, with what is selected in it. */
export function weigh(evidence: Evidence): PageView {
  const { rows, chips, inputs, echo, askedKeyword } = evidence;
  markByEcho(rows, echo);
  for (const row of rows) adoptChildren(row);

  const stated = inputs.keyword || valueIn(echo, 'qwd');
  const bare = (text = ''): string => labelKey(text).replace(/^(关键[词字]|搜索):|["“”]/g, '');
  const keywordChip = chips.find(({ label }) => bare(label) === bare(stated ?? askedKeyword));
  const keyword = stated ?? (keywordChip && askedKeyword);
  const unplaced = markByChips(
    rows,
    chips.filter((chip) => chip !== keywordChip),
  );

  const fields = rows.map(
    ({ id, label, control, nested, options, any }): Field => ({
      id,
      label,
      control,
      nested,
      options: options.map((option) => toOption(option, echo)),
      reset: any?.link,
    }),
  );
  const values: [string, string[]][] = [
    ['location', keyword ? [keyword] : []],
    ...fields.filter(({ id }) => id !== 'rent').map((field): [string, string[]] => [field.id, selectedValues(field)]),
    ['rent', rangeValues(rentOf(evidence, unplaced) ?? {})],
  ];
  const conditions: Conditions = new Map(values.filter(([, held]) => held.length > 0));
  const known = [...conditions.values()].flat().flatMap((value) => value.split('/').map(labelKey));
  const strays = unplaced
    .filter(
      ({ label }) => !bandRange(label) && !known.some((value) => value.length > 1 && labelKey(label).includes(value)),
    )
    .map(({ label, link }) => ({ label, remove: link }));
  return {
    fields: [{ id: 'location', label: '关键词', control: 'search', nested: false, options: [] }, ...fields],
    conditions,
    strays,
  };
}
