// Commutes as a renter reads them.
import type { CommuteEntry } from './commute-entries.ts';

type Destination = Pick<CommuteEntry, 'to' | 'name'>;

const PLACE_NAME =
  /(公司|单位|学校|[大中小]学|总部|办公室|工作室|实验室|中心|大厦|广场|银行|目的地|地点|附近|[院园区站楼厂店所局馆家])$/;
/** Such as 去公司 or 我上班. */
const WHOLE_PHRASE = /^[到去]|(上班|上学|通勤)$/;
const COORDINATES = /\d\.\d/;

/** 到国贸 or 到公司. A name that may be a person's, such as 我, cannot follow 到, and stands alone. */
export function destinationLabel({ to, name = to }: Destination): string {
  if (name === to) {
    return COORDINATES.test(to) ? `到目的地（${to}）` : `到${to}`;
  }
  return PLACE_NAME.test(name) && !WHOLE_PHRASE.test(name) ? `到${name}` : name;
}

/** What stands before a time: 到国贸, 到公司 or 我的通勤. */
export function destinationPhrase(destination: Destination): string {
  const label = destinationLabel(destination);
  return WHOLE_PHRASE.test(label) ? label : `${label}的通勤`;
}

/** Such as 38 分钟，换乘 1 次. */
export function commuteTimePhrase({
  minutes,
  changes,
  mode = 'metro',
  minutes_range,
}: CommuteEntry): string {
  if (minutes === null) {
    return '未能估算';
  }
  const way = { metro: '', bike_metro: '骑车加地铁', bike: '骑车', walk: '步行' }[mode];
  const time = `${way}${minutes_range ? '约' : ''} ${minutes} 分钟`.trim();
  return changes ? `${time}，换乘 ${changes} 次` : time;
}

/** Such as 到西二旗 20 分钟；到国贸 38 分钟，换乘 1 次. */
export function commutesPhrase(entries: readonly CommuteEntry[] = []): string {
  return entries
    .map((entry) => `${destinationPhrase(entry)} ${commuteTimePhrase(entry)}`)
    .join('；');
}
