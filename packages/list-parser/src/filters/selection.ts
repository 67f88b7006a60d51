// Which filters a page has. How the site marks most selections has never been seen, so each sign
// that comes from the server counts: a class, a chip, an input's value, or the search repeated in
// its links. The address bar does not.
import {
  bandRange,
  type Field,
  type FilterPanel,
  labelKey,
  type Option,
  type Range,
  rentValues,
  withValues,
} from '@ziroom/core';
import { queryValue, type UrlParams } from '../urls/url-params.ts';
import type { Anchor } from './anchors.ts';
import type { FilterRow, Inputs, RowOption } from './filter-rows.ts';
import {
  addsNothing,
  type ChipMatches,
  type Selected,
  selectedByChildren,
  selectedByChips,
  selectedByClass,
  selectedByEcho,
} from './selection-signs.ts';

export interface FilterMarkup {
  readonly rows: readonly FilterRow[];
  readonly chips: readonly Anchor[];
  readonly inputs: Inputs;
  /** The search as the page's own links repeat it. */
  readonly echo: UrlParams;
  /** The keyword in the address. It only tells a keyword's chip from an option's. */
  readonly askedKeyword?: string;
}

interface Selection {
  readonly rows: readonly FilterRow[];
  readonly selected: Selected;
  readonly chips: ChipMatches;
}

const KEYWORD_FIELD: Field = {
  id: 'location',
  label: '关键词',
  control: 'search',
  nested: false,
  options: [],
};

/** The union of what the signs say. Children and chips use the earlier signs to settle ties. */
function findSelected(
  rows: readonly FilterRow[],
  chips: readonly Anchor[],
  echo: UrlParams,
): Selection {
  const byClassOrEcho = new Set([...selectedByClass(rows), ...selectedByEcho(rows, echo)]);
  const byChildren = selectedByChildren(rows, byClassOrEcho);
  const byRows = new Set([...byClassOrEcho, ...byChildren.parents]);
  const byChips = selectedByChips(byChildren.rows, chips, byRows);
  return {
    rows: byChildren.rows,
    selected: new Set([...byRows, ...byChips.options]),
    chips: byChips,
  };
}

/** A chip may wrap its keyword, as in 关键词:“湖滨”. */
function keywordKey(text: string): string {
  return labelKey(text).replace(/^(关键[词字]|搜索):|["“”]/g, '');
}

function findKeyword({ chips, inputs, echo, askedKeyword }: FilterMarkup): {
  text?: string;
  chip?: Anchor;
} {
  const stated = inputs.keyword || queryValue(echo, 'qwd');
  const text = stated ?? askedKeyword;
  const chip = chips.find(({ label }) => keywordKey(label) === keywordKey(text ?? ''));
  return stated || chip ? { text, chip } : {};
}

/** Each bound is digits or empty, and at least one is given. */
function parseRange(low = '', high = ''): Range | undefined {
  if (!/^\d+$/.test(low + high)) {
    return undefined;
  }
  return { min: Number(low), max: high ? Number(high) : undefined };
}

function findRent({ inputs, echo }: FilterMarkup, selection: Selection): Range | undefined {
  const row = selection.rows.find(({ id }) => id === 'rent');
  const band = row?.options.find((option) => selection.selected.has(option));
  const byBand = bandRange(band?.label ?? '');
  const byInputs = parseRange(inputs.low, inputs.high);
  const byChip = selection.chips.unmatched.map(({ label }) => bandRange(label)).find(Boolean);
  const [low, high] = queryValue(echo, 'cp')?.split('TO') ?? [];
  const byEcho = row?.any?.active ? undefined : parseRange(low, high);
  return byBand ?? byInputs ?? byChip ?? byEcho;
}

/** Whether the option's own link leads to this search with something taken off. */
function linkTakesOff(option: RowOption, echo: UrlParams): boolean {
  return (
    option.params !== undefined && option.params.length < echo.length && addsNothing(option, echo)
  );
}

function toOption(option: RowOption, selection: Selection, echo: UrlParams): Option {
  const { label, link } = option;
  const children = option.children.map((child) => toOption(child, selection, echo));
  const selected = selection.selected.has(option) || children.some((child) => child.selected);
  const ownRemoveLink = linkTakesOff(option, echo) ? link : undefined;
  const removeLink = selection.chips.removeLinks.get(option) ?? ownRemoveLink;
  return { label, selected, link, remove: selected ? removeLink : undefined, children };
}

function toField(row: FilterRow, selection: Selection, echo: UrlParams): Field {
  const { id, label, control, nested } = row;
  const options = row.options.map((option) => toOption(option, selection, echo));
  return { id, label, control, nested, options, reset: row.any?.link };
}

function selectedValues({ options }: Field): string[] {
  return options
    .filter((parent) => parent.selected)
    .flatMap((parent) => {
      const children = parent.children.filter((child) => child.selected);
      if (children.length === 0) {
        return [parent.label];
      }
      return children.map((child) => `${parent.label}/${child.label}`);
    });
}

/** The conditions that are labels: the keyword, and every row but the rent. */
function collectLabels(
  keyword: string | undefined,
  fields: readonly Field[],
): Map<string, string[]> {
  const labels = new Map<string, string[]>();
  if (keyword) {
    labels.set('location', [keyword]);
  }
  for (const field of fields) {
    const values = selectedValues(field);
    if (field.id !== 'rent' && values.length > 0) {
      labels.set(field.id, values);
    }
  }
  return labels;
}

/** The chips that are neither a rent nor another wording of one of `values`. */
function findStrays(chips: readonly Anchor[], values: readonly string[]): FilterPanel['strays'] {
  const keys = values
    .flatMap((value) => value.split('/'))
    .map(labelKey)
    .filter((key) => key.length > 1);
  return chips
    .filter(({ label }) => !bandRange(label) && !keys.some((key) => labelKey(label).includes(key)))
    .map(({ label, link }) => ({ label, remove: link }));
}

/** Every field but the sort, with what is selected in it. */
export function inferSelection(markup: FilterMarkup): FilterPanel {
  const keyword = findKeyword(markup);
  const optionChips = markup.chips.filter((chip) => chip !== keyword.chip);
  const selection = findSelected(markup.rows, optionChips, markup.echo);
  const fields = selection.rows.map((row) => toField(row, selection, markup.echo));
  const labels = collectLabels(keyword.text, fields);
  const rent = rentValues(findRent(markup, selection) ?? {});
  const conditions = withValues(labels, 'rent', rent);
  const strays = findStrays(selection.chips.unmatched, [...labels.values()].flat());
  return { fields: [KEYWORD_FIELD, ...fields], conditions, strays };
}
