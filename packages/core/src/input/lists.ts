// Lists that arrive as one text. PowerShell turns commas into spaces, so a space may part entries.
import { CITY_PREFIX, tidy } from '../labels.ts';

/** Not inside brackets, a number such as 1,000, or a name such as 安慧里一、二区. */
const SEPARATOR =
  /(?:[，;；|\r\n\t]|(?<!\d),|,(?!\d{3}(?!\d))|(?<![一二三四五六七八九])、|、(?![一二三四五六七八九][区期里]))(?![^(（]{0,100}[)）])/;
const SPACES = /\s+(?![^(（]{0,100}[)）])/;

const NEEDS_NEXT_WORD = /^(?:[\d.\-~<=≤]+|地铁|长租|朝|line)$|[/\-~>·到至]$/i;
const NEEDS_LAST_WORD =
  /^(?:[\d.\-~]+|号线?|线|区|站|地铁站|商圈|居室?\+?|\d*年|个月|元|m2|平方?米?)(?:以[上下内])?$|^(?:[/\-~>·(+]|以[上下内]$|[到至]\d*$)/i;
const CITY = new RegExp(`^${CITY_PREFIX}$`);
const NAME_PART = /^[\da-z]|^[一二三四五六七八九东南西北中][区期里院]$/i;

const LINK = String.raw`(?:https?://|(?:\w+\.){0,3}(?:ziroom|amap|baidu)\.com/)`;

type Joins = (left: string, right: string) => boolean;

export function holdsLink(text: string): boolean {
  return new RegExp(LINK, 'i').test(text);
}

export function isOneLabel(left: string, right: string): boolean {
  return NEEDS_NEXT_WORD.test(left) || NEEDS_LAST_WORD.test(right);
}

/** A line and its station, a district and its business area, or a city and either. */
export function isOnePlace(left: string, right: string): boolean {
  const isUnderLine = /线\)?$/.test(left) && !/线|^\d+号?$/.test(right);
  const isUnderDistrict = /^[^/]+区$/.test(left) && !right.endsWith('区');
  const isChild = (isUnderLine || isUnderDistrict) && !right.includes('/');
  return isChild || CITY.test(left) || isOneLabel(left, right);
}

export function isOneName(left: string, right: string): boolean {
  return /^[\da-z]+$/i.test(left) || NAME_PART.test(right) || /^[(·-]/.test(right);
}

function splitAtSpaces(text: string, joins: Joins): string[] {
  const entries: string[] = [];
  let previous = '';
  for (const word of text.trim().split(SPACES)) {
    const continues = previous !== '' && joins(tidy(previous), tidy(word));
    entries.push(continues ? `${entries.pop()} ${word}` : word);
    previous = word;
  }
  return entries;
}

export function splitWords(text: string, joins: Joins): string[] {
  const unbracketed = text.trim().replace(/^\[(.*)\]$/s, '$1');
  const parts = unbracketed.split(SEPARATOR).flatMap((part) => splitAtSpaces(part, joins));
  return parts.filter((part) => part !== '');
}

/** Cuts before each link or id but the first, so commas in a link and share text stay whole. */
export function splitLinks(text: string): string[] {
  const start = text.includes('?') ? LINK : String.raw`${LINK}|\d{6,}(?:$|[\s,，、;；])`;
  const [first = '', ...rest] = text.split(new RegExp(`[\\s,，、;；](?=${start})`, 'i'));
  const startsWithProse = rest.length > 0 && !new RegExp(`${LINK}|^\\d+$`, 'i').test(first);
  const entries = startsWithProse ? [`${first} ${rest[0]}`, ...rest.slice(1)] : [first, ...rest];
  return entries.map((entry) => entry.trim().replace(/[,，、;；]$/, ''));
}
