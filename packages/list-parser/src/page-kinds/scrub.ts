import * as html from '@ziroom/detail-parser/html';
import { scrubRoommates } from './scrub-roommates.ts';

/** Stewards, whoever is subletting, and the visitor's own login. */
const PERSONAL = '[class*="keeper" i], [class*="steward" i], #Z_turn, .Z_login_top, .headimg';
const SETTINGS_KEPT =
  /^(DOMAIN|URL_REDIRECT_\w+|page|is_whole|resblock_name|resblockPosition|invNo|room_id)$/;
/** A mobile, 400 or landline number with any extension, unless it is part of a URL or an id. */
const PHONE =
  /(?<![\w/.=-])(?:1[3-9]\d(?:[- ]?\d{4}){2}|400(?:[- ]?\d){7}|0\d{2,3}[- ]?\d{7,8})(?:\s*[转,]\s*\d+)?(?![\w/.])/g;
/** A block page may print the visitor's own. */
const IP_ADDRESS = /(?<![\w/.=-])\d{1,3}(?:\.\d{1,3}){3}(?![\w/]|\.\w)/g;

const TOKENS = 'input[type="hidden"], meta[name*="csrf" i], meta[name*="token" i]';

/** The site's settings script, with only the settings that the parsers read. */
function buildSettingsScript(root: html.Element): string {
  const kept = Object.entries(html.siteConfig(root)).filter(([name]) => SETTINGS_KEPT.test(name));
  const json = JSON.stringify(Object.fromEntries(kept)).replaceAll('<', '\\u003c');
  return `var ZRCONFIG = ${json};`;
}

/** Edits the tree in place, so it is only for a tree that was parsed here. */
function removePrivateParts(element: html.Element, settingsScript: string): void {
  element.children = element.children.filter((node) => node.type !== 'comment');
  for (const child of html.childrenOf(element)) {
    const [source] = child.children;
    const isScript = child.name === 'script';
    const isSettings = isScript && html.scriptSource(child).includes('ZRCONFIG');
    if (isSettings && source && 'data' in source) {
      source.data = settingsScript;
    } else if (isScript || html.is(child, PERSONAL)) {
      child.children = [];
      child.attribs = { class: html.attribute(child, 'class') };
    } else if (html.is(child, TOKENS)) {
      child.attribs = { type: 'hidden' };
    } else {
      removePrivateParts(child, settingsScript);
    }
  }
}

/**
 * A page fit for a public bug report: no inline scripts (which may hold cookies), stewards,
 * roommates' lives, phone numbers or IP addresses.
 */
export function scrubPage(markup: string): string {
  const root = html.parseHtml(markup).unwrapOr(undefined);
  if (!root) {
    return '';
  }
  const steward = html.text(html.one(root, '.Z_keeper_info .n'), '.t');
  removePrivateParts(root, buildSettingsScript(root));
  scrubRoommates(root);
  const page = html
    .toHtml(root)
    .replace(PHONE, '[phone]')
    .replace(IP_ADDRESS, '[ip]')
    .replace(/query_session_id=\d+/g, 'query_session_id=0');
  return steward.length > 1 ? page.replaceAll(steward, '[steward]') : page;
}
