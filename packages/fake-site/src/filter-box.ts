import { bands, type Facet, parentOf } from './facets.ts';
import { each, safe } from './markup.ts';
import type { Catalogue, Query } from './query.ts';

/** The list page that is being drawn. */
interface View {
  readonly catalogue: Catalogue;
  readonly query: Query;
}

const COMMUTE =
  '<div class="opt-type"><span class="opt-name">通勤</span><div class="child-opt">' +
  '<a class="checkbox active" href="javascript:;">30分</a></div></div>';

function showsEvidence({ catalogue }: View, kind: 'active' | 'chips'): boolean {
  const { evidence } = catalogue.switches;
  return evidence === 'all' || evidence === kind;
}

function activeClass(view: View, isOn: boolean): string {
  return isOn && showsEvidence(view, 'active') ? 'active' : '';
}

function chosenValues({ query }: View, facet: Facet): readonly string[] {
  return query.picks[facet.id] ?? [];
}

function parentValues({ values }: Facet): string[] {
  return values.filter((value) => !value.includes('/'));
}

function childValues({ values }: Facet, parent: string): string[] {
  return values.filter((value) => value.startsWith(`${parent}/`));
}

function labelOf(value: string): string {
  return value.split('/').at(-1) ?? '';
}

function parentClass(view: View, facet: Facet, parent: string): string {
  return activeClass(
    view,
    chosenValues(view, facet).some((value) => parentOf(value) === parent),
  );
}

/** What every filter link carries along. */
function baseQuery({ catalogue, query }: View): Query {
  return catalogue.switches.linksKeepAll
    ? query
    : { ...query, keyword: undefined, sort: undefined };
}

function queryWithoutRent(view: View): Query {
  return { ...baseQuery(view), band: undefined, custom: undefined };
}

/** A change of rental type drops the rent, and a place replaces any other place. */
function queryWith(view: View, { id, kind }: Facet, values: readonly string[]): Query {
  const base = id === 'rental_type' ? queryWithoutRent(view) : baseQuery(view);
  const cleared = kind === 'place' && { area: [], metro: [] };
  return { ...base, picks: { ...view.query.picks, ...cleared, [id]: values } };
}

/** Taking off the last child leaves its parent selected. */
function queryWithout(view: View, facet: Facet, value: string): Query {
  const rest = chosenValues(view, facet).filter(
    (other) => other !== value && parentOf(other) !== value,
  );
  const wasLastChild = rest.length === 0 && value.includes('/');
  return queryWith(view, facet, wasLastChild ? [parentOf(value)] : rest);
}

function queryAfterClick(view: View, facet: Facet, value: string): Query {
  const { toggles, multi } = view.catalogue.switches;
  const chosen = chosenValues(view, facet);
  if (chosen.includes(value)) {
    return toggles ? queryWithout(view, facet, value) : baseQuery(view);
  }
  const siblings = chosen.filter(
    (other) => !value.includes('/') || other.startsWith(`${parentOf(value)}/`),
  );
  return queryWith(view, facet, multi ? [...siblings, value] : [value]);
}

/** Labels go out unescaped, as the site's bare `<=1个月` does. */
function link({ catalogue }: View, label: string, className: string, target: Query): string {
  const href = safe(catalogue.href(target));
  const byScript = catalogue.switches.scriptLinks.includes(label);
  const address = byScript ? `href="javascript:;" data-go="${href}"` : `href="${href}"`;
  return `<a class="${className}" ${address}>${label}</a>`;
}

function checkbox(view: View, facet: Facet, value: string, className: string): string {
  const active = activeClass(view, chosenValues(view, facet).includes(value));
  return link(view, labelOf(value), `${className} ${active}`, queryAfterClick(view, facet, value));
}

function childCheckboxes(view: View, facet: Facet, parent: string): string {
  return each(childValues(facet, parent), (child) => checkbox(view, facet, child, 'checkbox'));
}

function parentLink(view: View, facet: Facet, parent: string, className: string): string {
  return link(view, parent, className, queryWith(view, facet, [parent]));
}

function placeMenu(view: View, facet: Facet): string {
  const chosen = chosenValues(view, facet);
  const active = activeClass(view, chosen.length > 0);
  const parents = each(parentValues(facet), (parent) =>
    parentLink(view, facet, parent, `item ${parentClass(view, facet, parent)}`),
  );
  const children = childCheckboxes(view, facet, parentOf(chosen[0] ?? ''));
  const childMenu =
    '<div class="grand-child-opt"><span class="item">' +
    `<span class="checkbox-group">${children}</span></span></div>`;
  return `<div class="opt-type ${active}"><span class="opt-name">${facet.label}</span>
<div class="child-opt"><a class="item parent-title" href="javascript:;">${facet.label}</a>
<div class="wrapper">${parents}</div></div>
${children ? childMenu : ''}</div>`;
}

function branchMenu(view: View, facet: Facet, parent: string): string {
  const heading = parentLink(view, facet, parent, 'opt-name');
  return `<div class="opt-type ${parentClass(view, facet, parent)}">${heading}
<div class="child-opt">${childCheckboxes(view, facet, parent)}</div></div>`;
}

function facetOptions(view: View, facet: Facet): string {
  if (facet.kind === 'multi') {
    return each(view.catalogue.shown(facet, view.query), (value) =>
      checkbox(view, facet, value, ''),
    );
  }
  const anyClass = activeClass(view, chosenValues(view, facet).length === 0);
  const cleared = queryWith(view, facet, []);
  if (facet.kind === 'single') {
    const links = each(facet.values, (value) =>
      parentLink(view, facet, value, parentClass(view, facet, value)),
    );
    return link(view, '不限', anyClass, cleared) + links;
  }
  const anyLink = link(view, '不限', 'opt-name', cleared);
  const branches = each(parentValues(facet), (parent) => branchMenu(view, facet, parent));
  return `<div class="opt-type no-arrow ${anyClass}">${anyLink}</div>${branches}`;
}

function rentOptions(view: View): string {
  const { band, custom } = view.query;
  const anyRent = queryWithoutRent(view);
  const [low, high] = custom && showsEvidence(view, 'active') ? custom : ['', ''];
  const bandLinks = each(bands(view.catalogue.town), ({ label }, index) =>
    link(view, label, activeClass(view, band === index + 1), { ...anyRent, band: index + 1 }),
  );
  const inputs =
    `<input type="text" class="low num" value="${low}">-` +
    `<input type="text" class="high num" value="${high}">` +
    '<input type="button" class="confirm" value="确定">';
  return `${link(view, '不限', activeClass(view, !band && !custom), anyRent)}
${bandLinks}
<div class="price" id="range">${inputs}</div>`;
}

function row({ catalogue }: View, label: string, options: string): string {
  const inner = catalogue.switches.extraWrappers ? `<div class="inner">${options}</div>` : options;
  return (
    `<li class="f-item"><strong class="title">${label}</strong>` +
    `<div class="opt">${inner}</div></li>`
  );
}

function filterRows(view: View): string[] {
  const { catalogue, query } = view;
  const places = catalogue.facets.filter(({ kind }) => kind === 'place');
  const placeMenus = each(places, (facet) => placeMenu(view, facet));
  const [typeRow = '', ...otherRows] = catalogue.facets
    .filter((facet) => facet.kind !== 'place' && catalogue.offers(facet, query))
    .map((facet) => row(view, facet.label, facetOptions(view, facet)));
  return [
    row(view, '找房方式', placeMenus + COMMUTE),
    typeRow,
    row(view, '租金', rentOptions(view)),
    ...otherRows,
  ];
}

function facetChips(view: View, facet: Facet): string[] {
  const values = new Set(chosenValues(view, facet).flatMap((value) => [parentOf(value), value]));
  return [...values].map((value) =>
    link(view, labelOf(value), '', queryWithout(view, facet, value)),
  );
}

function rentChips(view: View): string[] {
  const { town, switches } = view.catalogue;
  const { band, custom } = view.query;
  if (band) {
    return [link(view, bands(town)[band - 1]?.label ?? '', '', queryWithoutRent(view))];
  }
  if (custom) {
    const label = `${custom.join(switches.year === 2023 ? '~' : '-')}元`;
    return [link(view, label, '', queryWithoutRent(view))];
  }
  return [];
}

function chipBar(view: View): string {
  const { query } = view;
  const { facets, switches, town } = view.catalogue;
  const chips = [...facets.flatMap((facet) => facetChips(view, facet)), ...rentChips(view)];
  if (query.keyword && (switches.keywordChip || switches.evidence === 'chips')) {
    chips.push(link(view, safe(query.keyword), '', { ...query, keyword: undefined }));
  }
  if (chips.length === 0 || !showsEvidence(view, 'chips')) {
    return '';
  }
  return (
    '<div class="f-res"><div class="title">您已选择:</div>' +
    `<div class="ct">${chips.join('')}</div></div>` +
    `<div class="clear"><a href="//${town.host}/z/">清空条件</a></div>`
  );
}

function searchBox(view: View): string {
  const keyword = showsEvidence(view, 'active') ? (view.query.keyword ?? '') : '';
  const input =
    '<input type="text" id="Z_search_input" placeholder="小区、商圈或地铁站" ' +
    `value="${safe(keyword)}">`;
  return `<div class="Z_search_box">${input}
<a href="javascript:void(0)" id="Z_search_submit">开始找房</a></div>`;
}

/** The search box, filter rows and chips of one list page. Rows after the fourth fold away. */
export function filterBox(catalogue: Catalogue, query: Query, unfolded: boolean): string {
  const view = { catalogue, query };
  const rows = filterRows(view);
  const folding = `<div class="wrapper ${unfolded ? '' : 'hide'}">${rows.slice(4).join('')}</div>`;
  return `${searchBox(view)}
<div class="Z_filter"><ul class="f-box">${rows.slice(0, 4).join('')}${folding}</ul>
<div class="more-box"><div class="more">展开选项</div></div>
${chipBar(view)}</div>`;
}
