// The filter rows and chips as the markup has them. What counts as selected is decided in evidence.ts.
import { ANY, type Control, type Link } from '@ziroom/core';
import { html } from '@ziroom/detail-parser';
import { overHttps } from './cities.ts';
import { type Atoms, atomsOf, isListPath } from './list-url.ts';

const { all, is, one, outermost, text } = html;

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
const NESTED = ['area', 'metro', 'style', 'lease'];
const SINGLE = ['rental_type', 'status'];

/** Short enough that `parent/child` can be sent back as an argument. */
function labelOf(element: html.Element | undefined): string {
  return text(element).slice(0, 49).trim();
}

export interface Anchor {
  readonly label: string;
  readonly link?: Link;
  /** The state that the link leads to; unknown for one that works by script. */
  readonly atoms?: Atoms;
}

export interface RowOption extends Anchor {
  selected: boolean;
  remove?: Link;
  children: RowOption[];
}

export interface Row {
  readonly id: string;
  readonly label: string;
  readonly control: Control;
  readonly nested: boolean;
  readonly options: RowOption[];
  /** 不限. */
  readonly any?: RowOption;
  /** The 商圈 or stations on show, which the markup ties to no parent. */
  readonly looseChildren: RowOption[];
}

export type AnchorReader = (element: html.Element) => Anchor;

/** A list's address in this city; nothing for any other. */
export function listUrlIn(href: string, base: string): string | undefined {
  const url = html.webUrl(href, base);
  return url?.host === new URL(base).host && isListPath(url.pathname) ? overHttps(url.href) : undefined;
}

/** Reads the anchors that match `selector`. One that leads off the city's list is given no link. */
export function anchorReader(root: html.Element, selector: string, base: string): AnchorReader {
  let namesakes: Map<html.Element, number> | undefined;
  const numbered = (): Map<html.Element, number> => {
    const counts = new Map<string, number>();
    return new Map(
      all(root, selector).map((element) => {
        const index = counts.get(text(element)) ?? 0;
        counts.set(text(element), index + 1);
        return [element, index];
      }),
    );
  };
  return (element) => {
    const label = labelOf(element);
    const href = html.attribute(element, 'href');
    const url = listUrlIn(href, base);
    if (url) return { label, link: { url }, atoms: atomsOf(url) };
    if (html.webUrl(href, base)) return { label };
    namesakes ??= numbered();
    return { label, link: { click: { selector, text: text(element), index: namesakes.get(element) ?? 0 } } };
  };
}

function row(label: string, all: RowOption[], twoLevel: boolean, looseChildren: RowOption[] = []): Row {
  const known = Object.keys(ROW_LABELS).find((id) => ROW_LABELS[id]?.includes(label));
  const id = known ?? label;
  const any = all.find((option) => option.label === ANY);
  const nested = twoLevel || NESTED.includes(id);
  const single = known ? SINGLE.includes(id) : any !== undefined;
  const control = id === 'rent' ? 'range' : single && !nested ? 'single' : 'multi';
  return { id, label, control, nested, any, options: all.filter((option) => option !== any), looseChildren };
}

export function readRows(root: html.Element, anchor: AnchorReader): Row[] {
  const option = (element: html.Element, marked = element, children: RowOption[] = []): RowOption => ({
    ...anchor(element),
    selected: is(marked, '.active') || is(element, '.active'),
    children,
  });
  const options = (within: html.Element | undefined, selector: string): RowOption[] =>
    all(within, selector)
      .map((element) => option(element))
      .filter(({ label }) => label);
  const children = (within: html.Element, selector: string): RowOption[] =>
    options(within, selector).filter(({ label }) => label !== ANY);

  const rows = outermost(one(root, '.Z_filter') ?? root, '.f-item').flatMap((item) => {
    const label = labelOf(one(item, 'strong.title') ?? one(item, '.title')).replace(/\s*[:：]$/, '');
    const groups = outermost(item, '.opt-type');
    const names = groups.map((group) => labelOf(one(group, '.opt-name')));
    if (label === '找房方式' || names.includes('区域')) {
      return groups.flatMap((group, index) => {
        const parents = options(group, 'a:not(.parent-title, .opt-name, .grand-child-opt a)');
        const name = names[index] ?? '';
        return name === '通勤' ? [] : [row(name, parents, true, children(group, '.grand-child-opt a'))];
      });
    }
    if (groups.length === 0) return [row(label, options(one(item, '.opt') ?? item, 'a:not(#range a)'), false)];
    const parents = groups.flatMap((group) => {
      const name = one(group, '.opt-name');
      return name ? [option(name, group, children(group, '.child-opt a'))] : [];
    });
    return [row(label, parents, true)];
  });

  const byId = new Map<string, Row>();
  for (const found of rows.filter(({ label, options }) => label && options.length > 0)) {
    const first = byId.get(found.id);
    if (first?.id === 'features') first.options.push(...found.options);
    else if (!first) byId.set(found.id, found);
    else if (found.label !== first.label) byId.set(found.label, { ...found, id: found.label });
  }
  return [...byId.values()];
}

export function readChips(root: html.Element, anchor: AnchorReader): Anchor[] {
  return all(root, '.f-res .ct a')
    .map(anchor)
    .map((chip) => ({ ...chip, label: chip.label.replace(/\s*[×✕]$/, '') }))
    .filter(({ label }) => label);
}

/** What stands in the search box and the two price boxes. */
export function readInputs(root: html.Element): { keyword: string; low: string; high: string } {
  const value = (selector: string): string => html.oneLine(html.attribute(one(root, selector), 'value'));
  return {
    keyword: value('#Z_search_input, input.Z_search_input'),
    low: value('#range .low'),
    high: value('#range .high'),
  };
}
