// The filter rows and chips as the markup has them. selection.ts decides what is selected.
import { ANY, type Control } from '@ziroom/core';
import * as html from '@ziroom/detail-parser/html';
import { type Anchor, type AnchorReader, readLabel } from './anchors.ts';

const { all, is, one, outermost } = html;

/** Row labels, by the id that they go under. */
const ROW_LABELS: Readonly<Record<string, readonly string[]>> = {
  area: ['区域'],
  metro: ['地铁'],
  rental_type: ['类型'],
  rent: ['租金'],
  layout: ['户型'],
  floor_area: ['房源面积'],
  features: ['特色户型', '户型特色', '房源特色'],
  orientation: ['房源朝向', '朝向'],
  heating: ['供暖方式'],
  promotion: ['优惠活动'],
  style: ['装修风格'],
  lease: ['租期时长', '租约类型', '签约时长'],
  status: ['房源状态'],
};
const NESTED_ROWS = ['area', 'metro', 'style', 'lease'];
const SINGLE_CHOICE_ROWS = ['rental_type', 'status'];

export interface RowOption extends Anchor {
  /** Whether the markup gives it the class `active`. */
  readonly active: boolean;
  readonly children: readonly RowOption[];
}

export interface FilterRow {
  readonly id: string;
  readonly label: string;
  readonly control: Control;
  readonly nested: boolean;
  readonly options: readonly RowOption[];
  /** 不限. */
  readonly any?: RowOption;
  /** The 商圈 or stations on show, which the markup ties to no parent. */
  readonly looseChildren: readonly RowOption[];
}

/** What stands in the search box and the two price boxes. */
export interface Inputs {
  readonly keyword: string;
  readonly low: string;
  readonly high: string;
}

/** A row as it is read, with 不限 still among its options. */
interface RowMarkup {
  readonly label: string;
  readonly options: readonly RowOption[];
  readonly twoLevel: boolean;
  readonly looseChildren?: readonly RowOption[];
}

function chooseControl(id: string, nested: boolean, hasAny: boolean): Control {
  if (id === 'rent') {
    return 'range';
  }
  const isSingle = Object.hasOwn(ROW_LABELS, id) ? SINGLE_CHOICE_ROWS.includes(id) : hasAny;
  return isSingle && !nested ? 'single' : 'multi';
}

function buildRow({ label, options, twoLevel, looseChildren = [] }: RowMarkup): FilterRow {
  const id = Object.keys(ROW_LABELS).find((known) => ROW_LABELS[known]?.includes(label)) ?? label;
  const any = options.find((option) => option.label === ANY);
  const nested = twoLevel || NESTED_ROWS.includes(id);
  const control = chooseControl(id, nested, any !== undefined);
  const choices = options.filter((option) => option !== any);
  return { id, label, control, nested, any, options: choices, looseChildren };
}

function readOptions(
  within: html.Element,
  selector: string,
  readAnchor: AnchorReader,
): RowOption[] {
  return all(within, selector)
    .map((element) => ({ ...readAnchor(element), active: is(element, '.active'), children: [] }))
    .filter((option) => option.label);
}

function readChildren(
  within: html.Element,
  selector: string,
  readAnchor: AnchorReader,
): RowOption[] {
  return readOptions(within, selector, readAnchor).filter((option) => option.label !== ANY);
}

function readGroupName(group: html.Element): string {
  return readLabel(one(group, '.opt-name'));
}

/** One tab of 找房方式, such as 区域 or 地铁, which is a row of its own to us. */
function readPlaceRow(group: html.Element, readAnchor: AnchorReader): RowMarkup {
  return {
    label: readGroupName(group),
    options: readOptions(group, 'a:not(.parent-title, .opt-name, .grand-child-opt a)', readAnchor),
    twoLevel: true,
    looseChildren: readChildren(group, '.grand-child-opt a', readAnchor),
  };
}

/** An option with a menu of children, such as a style and its versions. */
function readParentOption(group: html.Element, readAnchor: AnchorReader): RowOption | undefined {
  const name = one(group, '.opt-name');
  if (!name) {
    return undefined;
  }
  return {
    ...readAnchor(name),
    active: is(group, '.active') || is(name, '.active'),
    children: readChildren(group, '.child-opt a', readAnchor),
  };
}

function readFilterItem(item: html.Element, readAnchor: AnchorReader): RowMarkup[] {
  const title = one(item, 'strong.title') ?? one(item, '.title');
  const label = readLabel(title).replace(/\s*[:：]$/, '');
  const groups = outermost(item, '.opt-type');
  if (label === '找房方式' || groups.map(readGroupName).includes('区域')) {
    return groups
      .filter((group) => readGroupName(group) !== '通勤')
      .map((group) => readPlaceRow(group, readAnchor));
  }
  if (groups.length === 0) {
    const options = readOptions(one(item, '.opt') ?? item, 'a:not(#range a)', readAnchor);
    return [{ label, options, twoLevel: false }];
  }
  const parents = groups.flatMap((group) => readParentOption(group, readAnchor) ?? []);
  return [{ label, options: parents, twoLevel: true }];
}

/** Rows of features become one. Any other row whose id is taken goes under its own label. */
function mergeRowsById(rows: readonly FilterRow[]): FilterRow[] {
  const byId = new Map<string, FilterRow>();
  for (const row of rows) {
    const first = byId.get(row.id);
    if (!first) {
      byId.set(row.id, row);
    } else if (row.id === 'features') {
      byId.set(row.id, { ...first, options: [...first.options, ...row.options] });
    } else if (row.label !== first.label) {
      byId.set(row.label, { ...row, id: row.label });
    }
  }
  return [...byId.values()];
}

export function readRows(root: html.Element, readAnchor: AnchorReader): FilterRow[] {
  const rows = outermost(one(root, '.Z_filter') ?? root, '.f-item')
    .flatMap((item) => readFilterItem(item, readAnchor))
    .map(buildRow)
    .filter((row) => row.label && row.options.length > 0);
  return mergeRowsById(rows);
}

/** The tags under the rows that name the filters in use. A chip's link takes its filter off. */
export function readChips(root: html.Element, readAnchor: AnchorReader): Anchor[] {
  return all(root, '.f-res .ct a')
    .map(readAnchor)
    .map((chip) => ({ ...chip, label: chip.label.replace(/\s*[×✕]$/, '') }))
    .filter((chip) => chip.label);
}

export function readInputs(root: html.Element): Inputs {
  const readValue = (selector: string): string =>
    html.oneLine(html.attribute(one(root, selector), 'value'));
  return {
    keyword: readValue('#Z_search_input, input.Z_search_input'),
    low: readValue('#range .low'),
    high: readValue('#range .high'),
  };
}
