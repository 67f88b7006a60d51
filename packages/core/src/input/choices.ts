// Words for the values of an enum or a boolean.
import { labelKey } from '../labels.ts';

const WORDS_FOR: Readonly<Record<string, RegExp>> = {
  女: /^(?:全是?|都是|仅?限)?女(?:生|性|士|孩子?|的)?(?:室友)?$|^(?:f|wom[ae]n|girls?)$/,
  男: /^(?:全是?|都是|仅?限)?男(?:生|性|士|孩子?|的)?(?:室友)?$|^(?:m|m[ae]n|boys?)$/,
  price_asc: /^(?:价格|租金)(?:从低到高|升序|最低)$|^rentasc$/,
  price_desc: /^(?:价格|租金)(?:从高到低|降序|最高)$|^rentdesc$/,
  area_asc: /^面积(?:从小到大|升序|最小)$/,
  area_desc: /^面积(?:从大到小|降序|最大)$/,
  default: /^默认(?:排序)?$/,
  rent: /^(?:price|价格|租金|最?便宜)$/,
  rent_per_sqm: /^(?:性价比|单价)$/,
  area: /^面积$/,
  metro_distance: /^(?:地铁距离|离地铁近)$/,
  apartment: /^(?:自如寓|公寓)$/,
  room: /^房间$/,
  saved: /^(?:已?收藏|save|true)$/,
  all: /^(?:全部|both)$/,
  on: /^(?:开启?|打开|true)$/,
  off: /^关闭?$/,
  rejected: /^(?:排除|不要|reject)$/,
  'GCJ-02': /^(?:高德|腾讯|amap)$/,
  'BD-09': /^(?:百度|baidu)$/,
  'WGS-84': /^gps$/,
};

function choiceKey(text: string): string {
  return labelKey(text).replace(/[-_]/g, '');
}

/** The choice that differs from `text` in case, width or dashes at most. */
export function choiceSpelt(text: string, choices: readonly string[]): string | undefined {
  return choices.find((choice) => choiceKey(choice) === choiceKey(text));
}

/** The choice for which `text` is another word. */
export function choiceMeant(text: string, choices: readonly string[]): string | undefined {
  return choices.find((choice) => WORDS_FOR[choice]?.test(choiceKey(text)));
}

export function readBoolean(text: string): boolean | undefined {
  const word = labelKey(text);
  if (/^(?:true|yes|1|是)$/.test(word)) {
    return true;
  }
  return /^(?:false|no|0|否)$/.test(word) ? false : undefined;
}
