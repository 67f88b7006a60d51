// Several places in one text. Coordinates, and the words of one name or address, stay together.
import { tidy } from '../labels.ts';
import { isRecord } from './fillers.ts';
import { holdsLink, isOnePlace, splitLinks, splitWords } from './lists.ts';

const DEGREES = String.raw`(?<![\d０-９])[\d０-９]{2,3}(?:[.．][\d０-９]+)?(?![\d０-９号线])`;
const AXIS = String.raw`(?:(?:[经纬]度|东经|北纬|\b[ne]|lng|lon(?:gitude)?|lat(?:itude)?)\s*[:：=]?\s*)?`;
const ONE_AXIS = `${AXIS}${DEGREES}(?: ?°)?(?: ?[NE]\\b)?`;
const SYSTEM = String.raw`(?:(?:gcj|bd|wgs)[-－ ]?\d\d(?:ll)?|百度|高德|火星|腾讯|gps|baidu|amap)(?:地图)?(?:坐标系?)?`;
const SYSTEM_AFTER = String.raw`(?:[,，\s]*[(（]?${SYSTEM}[)）]?(?=$|[\s,，、;；)）]))?`;
const COORDINATES = new RegExp(
  String.raw`((?:(?:${SYSTEM}|经纬度|坐标)[:：\s]*){0,2}(?:[(（[]\s*)?${ONE_AXIS}[,，、;；/\s]+${ONE_AXIS}${SYSTEM_AFTER}(?:\s*[)）\]]${SYSTEM_AFTER})?)`,
  'i',
);

const LEADS_AN_ADDRESS = /[省市]$|\d[号弄]$/;
const ENDS_A_NAME =
  /^(?:附近|周边|旁边|[东南西北]{1,2}[口门]|出口|大厦|大楼|中心|总部|园区|.{1,2}[期座栋层])$/;

/** `望京 SOHO`, `西二旗 A口`, `xi er qi` and `上地十街 10号` are one place each. */
function isOneDestination(left: string, right: string): boolean {
  const goesOn = /^[\da-z(]/i.test(right) && !/^[a-z]?\d+号?线/i.test(right);
  return (
    goesOn || LEADS_AN_ADDRESS.test(left) || ENDS_A_NAME.test(right) || isOnePlace(left, right)
  );
}

/** Its share text may hold anything, such as a phone number that looks like a listing's id. */
function isOneMapLink(text: string): boolean {
  const hosts = text.match(/(?:amap|baidu|ziroom)\.com/gi) ?? [];
  return hosts.length === 1 && !/ziroom/i.test(hosts.join());
}

export function splitDestinations(text: string): string[] {
  if (holdsLink(text)) {
    return isOneMapLink(text) ? [text] : splitLinks(text);
  }
  const parts = text.split(COORDINATES);
  return parts.flatMap((part) => {
    if (COORDINATES.test(part)) {
      return [part.trim()];
    }
    const names = parts.length > 1 ? part.replace(/^\s*[和与]|[和与]\s*$/g, '') : part;
    return splitWords(names, isOneDestination);
  });
}

function isDegrees(value: unknown): boolean {
  return typeof value === 'number' || (typeof value === 'string' && /^\d+\.\d+$/.test(tidy(value)));
}

/** `[116.48, 39.99]` or `{lng, lat}` as the text of a place. Nothing for any other value. */
export function pointAsText(given: unknown): string | undefined {
  const parts = isRecord(given)
    ? [given.lng ?? given.lon ?? given.longitude, given.lat ?? given.latitude, given.system]
    : given;
  if (!Array.isArray(parts) || parts.length > 3 || (isRecord(given) && hasOtherKeys(given))) {
    return undefined;
  }
  const [first, second, system] = parts;
  const isSystem = system === undefined || new RegExp(`^${SYSTEM}$`, 'i').test(String(system));
  const isPoint = [first, second].every((part) => isDegrees(part) && Number(part) <= 180);
  return isPoint && isSystem ? parts.filter(Boolean).join(',') : undefined;
}

function hasOtherKeys(point: Record<string, unknown>): boolean {
  return Object.keys(point).some((key) => !/^(?:lng|lon|longitude|lat|latitude|system)$/.test(key));
}
