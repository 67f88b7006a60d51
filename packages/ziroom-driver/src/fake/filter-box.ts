import { bands, type Facet, parentOf } from './facets.ts';
import { each, safe } from './markup.ts';
import type { Catalogue, Query } from './query.ts';

/** The filter rows and chips of one list page. */
export function filterBox(catalogue: Catalogue, query: Query, unfolded: boolean): string {
  const { switches, facets, town } = catalogue;
  const shows = (sign: string): boolean =>
    switches.evidence === 'all' || switches.evidence === sign;
  const active = (on: boolean): string => (on && shows('active') ? 'active' : '');
  const base = switches.linksKeepAll ? query : { ...query, keyword: undefined, sort: undefined };
  const chosen = ({ id }: Facet): readonly string[] => query.picks[id] ?? [];
  const parents = ({ values }: Facet): string[] => values.filter((value) => !value.includes('/'));
  const childrenOf = ({ values }: Facet, parent: string): string[] =>
    values.filter((value) => value.startsWith(`${parent}/`));
  const isOpen = (facet: Facet, parent: string): boolean =>
    chosen(facet).some((value) => parentOf(value) === parent);

  const setting = ({ id, kind }: Facet, values: readonly string[]): Query => ({
    ...base,
    ...(id === 'rental_type' && { band: undefined, custom: undefined }),
    picks: { ...query.picks, ...(kind === 'place' && { area: [], metro: [] }), [id]: values },
  });
  const less = (facet: Facet, value: string): Query => {
    const rest = chosen(facet).filter((other) => other !== value && parentOf(other) !== value);
    return setting(facet, rest.length === 0 && value.includes('/') ? [parentOf(value)] : rest);
  };
  // Labels go out unescaped, as the site's bare `<=1个月` does.
  const link = (label: string, name: string, target: Query): string => {
    const href = safe(catalogue.href(target));
    return `<a class="${name}" ${switches.scriptLinks.includes(label) ? `href="javascript:;" data-go="${href}"` : `href="${href}"`}>${label}</a>`;
  };
  const checkbox = (facet: Facet, value: string, name: string): string => {
    const on = chosen(facet).includes(value);
    const siblings = switches.multi
      ? chosen(facet).filter(
          (other) => !value.includes('/') || other.startsWith(`${parentOf(value)}/`),
        )
      : [];
    const targetWhenOn = switches.toggles ? less(facet, value) : base;
    const target = on ? targetWhenOn : setting(facet, [...siblings, value]);
    return link(value.split('/').at(-1) ?? '', `${name} ${active(on)}`, target);
  };
  const parentLink = (facet: Facet, parent: string, name: string): string =>
    link(parent, name, setting(facet, [parent]));
  const any = (facet: Facet, name: string): string => link('不限', name, setting(facet, []));

  const place = (facet: Facet): string => {
    const children = childrenOf(facet, parentOf(chosen(facet)[0] ?? ''));
    return `<div class="opt-type ${active(chosen(facet).length > 0)}"><span class="opt-name">${facet.label}</span>
<div class="child-opt"><a class="item parent-title" href="javascript:;">${facet.label}</a>
<div class="wrapper">${each(parents(facet), (parent) => parentLink(facet, parent, `item ${active(isOpen(facet, parent))}`))}</div></div>
${children.length > 0 ? `<div class="grand-child-opt"><span class="item"><span class="checkbox-group">${each(children, (child) => checkbox(facet, child, 'checkbox'))}</span></span></div>` : ''}</div>`;
  };
  const options = (facet: Facet): string => {
    const unset = active(chosen(facet).length === 0);
    if (facet.kind === 'multi') {
      return each(catalogue.shown(facet, query), (value) => checkbox(facet, value, ''));
    }
    if (facet.kind === 'single') {
      return (
        any(facet, unset) +
        each(facet.values, (value) => parentLink(facet, value, active(isOpen(facet, value))))
      );
    }
    const branch = (
      parent: string,
    ): string => `<div class="opt-type ${active(isOpen(facet, parent))}">${parentLink(facet, parent, 'opt-name')}
<div class="child-opt">${each(childrenOf(facet, parent), (child) => checkbox(facet, child, 'checkbox'))}</div></div>`;
    return `<div class="opt-type no-arrow ${unset}">${any(facet, 'opt-name')}</div>${each(parents(facet), branch)}`;
  };
  const row = (label: string, inner: string): string =>
    `<li class="f-item"><strong class="title">${label}</strong><div class="opt">${switches.extraWrappers ? `<div class="inner">${inner}</div>` : inner}</div></li>`;

  const anyRent = { ...base, band: undefined, custom: undefined };
  const [low = '', high = ''] = (shows('active') && query.custom) || [];
  const rent = `${link('不限', active(!query.band && !query.custom), anyRent)}
${each(bands(town), ({ label }, i) => link(label, active(query.band === i + 1), { ...anyRent, band: i + 1 }))}
<div class="price" id="range"><input type="text" class="low num" value="${low}">-<input type="text" class="high num" value="${high}"><input type="button" class="confirm" value="确定"></div>`;
  const commute =
    '<div class="opt-type"><span class="opt-name">通勤</span><div class="child-opt"><a class="checkbox active" href="javascript:;">30分</a></div></div>';
  const [type = '', ...rest] = facets
    .filter((facet) => facet.kind !== 'place' && catalogue.offers(facet, query))
    .map((facet) => row(facet.label, options(facet)));
  const rows = [
    row(
      '找房方式',
      each(
        facets.filter(({ kind }) => kind === 'place'),
        place,
      ) + commute,
    ),
    type,
    row('租金', rent),
    ...rest,
  ];

  const chips = facets.flatMap((facet) =>
    [...new Set(chosen(facet).flatMap((value) => [parentOf(value), value]))].map((value) =>
      link(value.split('/').at(-1) ?? '', '', less(facet, value)),
    ),
  );
  if (query.band) {
    chips.push(link(bands(town)[query.band - 1]?.label ?? '', '', anyRent));
  } else if (query.custom) {
    chips.push(link(`${query.custom.join(switches.year === 2023 ? '~' : '-')}元`, '', anyRent));
  }
  if (query.keyword && (switches.keywordChip || switches.evidence === 'chips')) {
    chips.push(link(safe(query.keyword), '', { ...query, keyword: undefined }));
  }

  return `<div class="Z_search_box"><input type="text" id="Z_search_input" placeholder="小区、商圈或地铁站" value="${safe((shows('active') && query.keyword) || '')}">
<a href="javascript:void(0)" id="Z_search_submit">开始找房</a></div>
<div class="Z_filter"><ul class="f-box">${rows.slice(0, 4).join('')}<div class="wrapper ${unfolded ? '' : 'hide'}">${rows.slice(4).join('')}</div></ul>
<div class="more-box"><div class="more">展开选项</div></div>
${chips.length > 0 && shows('chips') ? `<div class="f-res"><div class="title">您已选择:</div><div class="ct">${chips.join('')}</div></div><div class="clear"><a href="//${town.host}/z/">清空条件</a></div>` : ''}</div>`;
}
