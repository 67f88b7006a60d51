// Words for the values of an enum or a boolean.
import { labelKey } from '../labels.ts';

const BIKE = '(?:骑?(?:自行车|共享单车|单车)|骑车|骑行|bicycle|biking|bike|cycling|cycle)';
const WALK = '(?:步行|走路|walking|walk|onfoot|foot)';
const METRO = '(?:[坐乘]?地铁|metro|subway)';
const THEN = '(?:[+&/_-]|加|转|换乘?|接驳?|再|和|到|去|and|to)?';
const BIKE_AND_METRO = `${BIKE}${THEN}${METRO}站?|${METRO}${THEN}${BIKE}`;
const WALK_AND_METRO = `${WALK}${THEN}${METRO}站?|${METRO}${THEN}${WALK}`;

/** The source of a pattern for any word for a commute's `mode`. */
export const MODE_WORD: string = [BIKE_AND_METRO, WALK_AND_METRO, BIKE, WALK, METRO].join('|');

function modePattern(words: string): RegExp {
  return new RegExp(`^(?:全程)?(?:${words})(?:上班|通勤)?$`);
}

const WORDS_FOR: Readonly<Record<string, RegExp>> = {
  女: /^(?:全是?|都是|仅?限)?女(?:生|性|士|孩子?|的)?(?:室友)?$|^(?:f|wom[ae]n|girls?)$/,
  男: /^(?:全是?|都是|仅?限)?男(?:生|性|士|孩子?|的)?(?:室友)?$|^(?:m|m[ae]n|boys?)$/,
  price_asc: /^(?:价格|租金)(?:从低到高|升序|最低)$|^rentasc$/,
  price_desc: /^(?:价格|租金)(?:从高到低|降序|最高)$|^rentdesc$/,
  area_asc: /^面积(?:从小到大|升序|最小)$/,
  area_desc: /^面积(?:从大到小|降序|最大)$/,
  default: /^默认(?:排序)?$/,
  rent: /^(?:price|价格|租金|最?便宜)$/,
  rent_per_sqm: /^(?:单价|每平(?:米|方)?(?:租金|价格|单价)|每m2(?:租金|价格|单价))(?:最低)?$/,
  value: /^(?:最?高?性价比(?:最?高|优先)?|最?划算|最?实惠|bestvalue|valueformoney)$/,
  commute: /^(?:通勤(?:时间|时长)?(?:最?[短近快]|优先)?|离公司最?近|commutetime)$/,
  // It is a size to rank by, and a place to group by.
  area: /^(?:面积(?:最?大)?|最大|size|商圈|businessarea)$/,
  metro_distance: /^(?:地铁距离|离地铁最?近|到地铁的距离|近地铁)$/,
  district: /^(?:区|城区|行政区|区县)$/,
  line: /^(?:地铁)?线路?$/,
  station: /^(?:地铁站|车站|站点?)$/,
  metro: modePattern(`${METRO}|${WALK_AND_METRO}`),
  bike_metro: modePattern(BIKE_AND_METRO),
  bike: modePattern(BIKE),
  walk: modePattern(WALK),
  apartment: /^(?:自如寓|公寓)$/,
  room: /^房间$/,
  saved: /^(?:(?:已|加入)?收藏[的夹]?|喜欢|保存|save|favou?rites?|true)$/,
  none: /^(?:(?:取消|删除|清除|移除|撤销|去掉)(?:收藏|排除|标记|拉黑)?|不再(?:收藏|排除)|un(?:save|mark|reject)d?|clear|remove)$/,
  all: /^(?:全部|所有|全|both)$/,
  on: /^(?:开启?|打开|true)$/,
  off: /^关闭?$/,
  rejected: /^(?:已?排除的?|不要|不考虑|不喜欢|拉黑|reject)$/,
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
  const word = choiceKey(text).replace(/^按照?(.+?)(?:排序?|分组?)?$/, '$1');
  return choices.find((choice) => WORDS_FOR[choice]?.test(word));
}

export function readBoolean(text: string): boolean | undefined {
  const word = labelKey(text);
  if (/^(?:true|yes|1|是)$/.test(word)) {
    return true;
  }
  return /^(?:false|no|0|否)$/.test(word) ? false : undefined;
}
