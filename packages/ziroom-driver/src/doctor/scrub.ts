import { html } from '@ziroom/detail-parser';

/** Stewards, whoever is subletting, and the visitor's own login. */
const PERSONAL = '[class*="keeper" i], [class*="steward" i], #Z_turn, .Z_login_top, .headimg';
const SETTINGS_KEPT = /^(DOMAIN|URL_REDIRECT_\w+|page|is_whole|resblock_name|resblockPosition|invNo|room_id)$/;
const PHONE =
  /(?<![\w/.=-])(?:1[3-9]\d(?:[- ]?\d{4}){2}|400(?:[- ]?\d){7}|0\d{2,3}[- ]?\d{7,8})(?:\s*[转,]\s*\d+)?(?![\w/.])/g;

function strip(element: html.Element, settings: string): void {
  const isSettings = (child: html.Element): boolean => html.scriptSource(child).includes('ZRCONFIG');
  element.children = element.children.filter((node) => node.type !== 'comment');
  for (const child of html.childrenOf(element)) {
    const [source] = child.children;
    if (child.name === 'script' && isSettings(child) && source && 'data' in source) source.data = settings;
    else if (child.name === 'script' || html.is(child, PERSONAL))
      Object.assign(child, { children: [], attribs: { class: html.attribute(child, 'class') } });
    else if (html.is(child, 'input[type="hidden"], meta[name*="csrf" i], meta[name*="token" i]'))
      child.attribs = { type: 'hidden' };
    else strip(child, settings);
  }
}

/** A page fit for a public bug report: no inline scripts (which may hold cookies), stewards, or phone numbers. */
export function scrubbed(markup: string): string {
  const root = html.parseHtml(markup).unwrapOr(undefined);
  if (!root) return '';
  const steward = html.text(html.one(root, '.Z_keeper_info .n'), '.t');
  const settings = Object.entries(html.siteConfig(root)).filter(([name]) => SETTINGS_KEPT.test(name));
  strip(root, `var ZRCONFIG = ${JSON.stringify(Object.fromEntries(settings)).replaceAll('<', '\\u003c')};`);
  const page = html
    .toHtml(root)
    .replace(PHONE, '[phone]')
    .replace(/query_session_id=\d+/g, 'query_session_id=0');
  return steward.length > 1 ? page.replaceAll(steward, '[steward]') : page;
}
