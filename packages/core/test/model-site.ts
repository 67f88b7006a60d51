import { type Conditions, rentValues } from '../src/conditions.ts';
import type { FilterPanel } from '../src/filter-panel.ts';
import type { Move } from '../src/next-moves.ts';

export const ROWS = {
  area: { 西湖: ['翠苑', '古荡', '西湖'], 滨江: ['长河'] },
  metro: { '2号线': ['三墩', '文新'] },
  rental_type: { 合租: [], 整租: [] },
  layout: { '1居': [], '2居': [] },
  orientation: { 南: [], 东: [], 北: [] },
  lease: { 长租1年: [], 可短签: ['<=1个月', '1-2个月'], 月租: ['1-2个月'] },
  宠物: { 猫: [], 狗: [] },
};
const NESTED = ['area', 'metro', 'lease'];
const PLACES = ['location', 'area', 'metro'];

export const urlOf = (conditions: Conditions) => JSON.stringify([...conditions]);
export const stateAt = (url: string): Conditions => new Map(JSON.parse(url));

function put(conditions: Conditions, id: string, values: string[]) {
  const next = new Map(conditions);
  if (PLACES.includes(id) && values.length) {
    for (const place of PLACES) {
      next.delete(place);
    }
  }
  if (id === 'rental_type') {
    next.delete('rent');
  }
  if (values.length) {
    next.set(id, values);
  } else {
    next.delete(id);
  }
  return next;
}

/** A site in the abstract: 类型 drops the price, 户型 exists only under 整租, and chips are optional. */
export function pageFor(asked: Conditions, chips = true): FilterPanel {
  const whole = asked.get('rental_type')?.[0] === '整租';
  const conditions = whole ? asked : put(asked, 'layout', []);
  const link = (id, values) => ({ url: urlOf(put(conditions, id, values)) });
  const rows = Object.entries(ROWS)
    .filter(([id]) => whole || id !== 'layout')
    .map(([id, parents]) => {
      const held = conditions.get(id) ?? [];
      const nested = NESTED.includes(id);
      const single = id === 'rental_type';
      const options = Object.entries(parents).map(([label, children]) => {
        const mine = held.filter((value) => value.startsWith(`${label}/`));
        const selected = held.includes(label) || mine.length > 0;
        const others = nested || single ? [] : held.filter((value) => value !== label);
        return {
          label,
          selected,
          link: link(id, [...others, label]),
          remove: chips && selected ? link(id, others) : undefined,
          children: (selected || id === 'lease' ? children : []).map((child) => {
            const value = `${label}/${child}`;
            const siblings = mine.filter((other) => other !== value);
            return {
              label: child,
              selected: held.includes(value),
              link: link(id, [...siblings, value]),
              remove: chips ? link(id, siblings.length ? siblings : [label]) : undefined,
              children: [],
            };
          }),
        };
      });
      const reset = single || id === 'lease' ? link(id, []) : undefined;
      return { id, label: id, control: single ? 'single' : 'multi', nested, options, reset };
    });
  const sort = conditions.get('sort')?.[0];
  const offered = [
    sort === 'price_asc' ? 'price_desc' : 'price_asc',
    sort === 'area_desc' ? 'area_asc' : 'area_desc',
  ];
  const sorts = ['price_asc', 'price_desc', 'area_asc', 'area_desc'].map((label) => ({
    label,
    selected: label === sort,
    link: offered.includes(label) ? link('sort', [label]) : undefined,
    children: [],
  }));
  const band = {
    label: '1000元以下',
    selected: false,
    link: link('rent', [{ min: 0, max: 1000 }]),
    children: [],
  };
  const fields = [
    { id: 'location', label: '关键词', control: 'search', nested: false, options: [] },
    ...rows,
    {
      id: 'rent',
      label: '租金',
      control: 'range',
      nested: false,
      options: [band],
      reset: link('rent', []),
    },
    {
      id: 'sort',
      label: '排序',
      control: 'sort',
      nested: false,
      options: sorts,
      reset: link('sort', []),
    },
  ];
  return { fields, conditions, strays: [] } as FilterPanel;
}

export function afterMove(conditions: Conditions, move: Move): Conditions {
  if (move.kind === 'follow') {
    return stateAt(move.link.url);
  }
  if (move.kind === 'keyword') {
    return put(conditions, 'location', move.keyword ? [move.keyword] : []);
  }
  return move.kind === 'rent' ? put(conditions, 'rent', rentValues(move.range)) : new Map();
}
