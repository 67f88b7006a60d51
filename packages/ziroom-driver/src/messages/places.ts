// How a typed place was understood, and why a map's link or a look-up by name gave none.
import type { AnyNote, Messages } from '@ziroom/core';
import { stationPhrase } from '@ziroom/detail-parser';

/** Where a place is, in terms that a renter can check. */
export interface Whereabouts {
  readonly name?: string;
  readonly district?: string;
  readonly station: string;
  readonly km: number;
}

export interface PlaceChoice extends Whereabouts {
  readonly address?: string;
  /** Its coordinates, as a place takes them. */
  readonly to: string;
}

export type AmapFault =
  | 'bad_key'
  | 'quota'
  | 'too_frequent'
  | 'address_not_listed'
  | 'signature'
  | 'wrong_kind'
  | 'deleted'
  | 'no_right'
  | 'other';

export type PlaceNote =
  | { readonly code: 'place_is_station'; readonly typed: string; readonly station: string }
  | { readonly code: 'place_from_link' | 'place_from_map_view'; readonly at: Whereabouts }
  | { readonly code: 'place_found'; readonly typed: string; readonly at: Whereabouts }
  | {
      readonly code: 'place_unclear';
      readonly typed: string;
      readonly choices: readonly PlaceChoice[];
      readonly stations: readonly string[];
    }
  | { readonly code: 'place_needs_key'; readonly refusal: AnyNote }
  | { readonly code: 'place_not_on_amap'; readonly city: string; readonly refusal: AnyNote }
  | { readonly code: 'place_too_long' | 'places_too_many'; readonly most: number }
  | { readonly code: 'place_link_not_a_map' | 'place_link_without_point' }
  | { readonly code: 'amap_link_leads_nowhere' | 'amap_off_on_fake_site' }
  | { readonly code: 'amap_unreachable'; readonly host: string; readonly reason: string }
  | { readonly code: 'amap_reply_unreadable'; readonly status: number }
  | { readonly code: 'amap_refused'; readonly fault: AmapFault; readonly infocode: string };

const ADVICE: Readonly<Record<AmapFault, string>> = {
  bad_key:
    'The key is wrong or has expired. Copy it again from console.amap.com to ZIROOM_AMAP_KEY.',
  quota:
    "The key's quota is used up. Try tomorrow, and check that the account is verified: an unverified one has no quota.",
  too_frequent: 'The key is being used too often. Wait a minute, and try again.',
  address_not_listed:
    "This computer's IP address is not on the key's list. Add it, or empty the list, at console.amap.com.",
  signature:
    'The key asks for a digital signature, which we do not make. Turn 数字签名 off at console.amap.com.',
  wrong_kind:
    'The key is for another platform. Create one of the kind Web服务 at console.amap.com, and set ZIROOM_AMAP_KEY to it.',
  deleted:
    'The key has been deleted. Create a new one at console.amap.com, and set ZIROOM_AMAP_KEY to it.',
  no_right: 'The key may not use this service. Check its services at console.amap.com.',
  other: "Try again later, or look the code up in Amap's table of errors at lbs.amap.com.",
};

const ADVICE_IN_CHINESE: Readonly<Record<AmapFault, string>> = {
  bad_key: 'Key 不正确或已过期。请到 console.amap.com 重新复制，填入 ZIROOM_AMAP_KEY。',
  quota: '这个 Key 的额度用完了。请明天再试，并确认账号已实名认证：未认证的账号没有额度。',
  too_frequent: '请求太频繁。请过一分钟再试。',
  address_not_listed:
    '本机的 IP 不在这个 Key 的白名单里。请到 console.amap.com 添加，或清空白名单。',
  signature: '这个 Key 开启了数字签名，本工具不支持。请到 console.amap.com 关闭数字签名。',
  wrong_kind:
    '这个 Key 的平台不对。请到 console.amap.com 新建一个“Web服务”类型的 Key，填入 ZIROOM_AMAP_KEY。',
  deleted: '这个 Key 已被删除。请到 console.amap.com 新建一个，填入 ZIROOM_AMAP_KEY。',
  no_right: '这个 Key 无权使用此服务。请到 console.amap.com 查看它开通的服务。',
  other: '请稍后再试，或到 lbs.amap.com 的错误码说明里查这个代码。',
};

const WITHOUT_AMAP = 'Meanwhile, name a station near the place, or give its coordinates.';
const WITHOUT_AMAP_IN_CHINESE = '也可以先填附近的地铁站，或“经度,纬度”坐标。';

function where({ name = 'a point', district, station, km }: Whereabouts): string {
  return `${name}${district ? ` in ${district}` : ''}, ${km.toFixed(1)} km from ${station} station`;
}

function whereInChinese({ name = '地图上的一个点', district, station, km }: Whereabouts): string {
  return `${name}（${district ? `${district}，` : ''}距${stationPhrase(station)} ${km.toFixed(1)} 公里）`;
}

export const PLACE_MESSAGES: Messages<PlaceNote> = {
  en: {
    place_is_station: ({ typed, station }) =>
      `${JSON.stringify(typed)} was read as the station ${station}.`,
    place_from_link: ({ at }) => `The map's link gives ${where(at)}.`,
    place_from_map_view: ({ at }) =>
      `The map's link gives ${where(at)}. That is the middle of the map, so it is wrong if the map was dragged.`,
    place_found: ({ typed, at }) => `For ${JSON.stringify(typed)}, Amap found ${where(at)}.`,
    place_unclear: ({ typed, choices, stations }) =>
      [
        `Amap has no one clear match for ${JSON.stringify(typed)}. Choose a place, and give its coordinates:`,
        ...choices.map(
          (choice, index) =>
            `(${index + 1}) ${where(choice)}${choice.address ? `, at ${choice.address}` : ''}: "${choice.to}".`,
        ),
        ...(stations.length > 0 ? [`Or did you mean the station ${stations.join(' or ')}?`] : []),
      ].join(' '),
    place_needs_key: ({ refusal }, say) =>
      `${say(refusal)} With your own Amap key in ZIROOM_AMAP_KEY, buildings and addresses are looked up by name.`,
    place_not_on_amap: ({ city, refusal }, say) =>
      `Amap found no such place in ${city}. ${say(refusal)}`,
    place_too_long: ({ most }) =>
      `A place has at most ${most} characters, unless it holds a link. Give a station, coordinates or a link from Amap.`,
    places_too_many: ({ most }) => `A commute has at most ${most} places.`,
    place_link_not_a_map: () =>
      'This link is not from Amap or Baidu Maps. Share the place from Amap (高德地图), name a station, or give coordinates.',
    place_link_without_point: () =>
      "This map link holds no place's coordinates. Open it in a browser and copy the address that it becomes, share the place from Amap's app, or name a station.",
    amap_link_leads_nowhere: () =>
      `Amap's short link did not lead to a place's coordinates. It may have expired, or be a route: share the place itself again. ${WITHOUT_AMAP}`,
    amap_off_on_fake_site: () =>
      `The fake site asks nothing of Amap, so it takes no short link and looks up no name. ${WITHOUT_AMAP}`,
    amap_unreachable: ({ host, reason }) =>
      `${host} could not be reached (${reason}). Check the network, and try again. ${WITHOUT_AMAP}`,
    amap_reply_unreadable: ({ status }) =>
      `Amap's reply (HTTP ${status}) could not be read. Try again later. ${WITHOUT_AMAP}`,
    amap_refused: ({ fault, infocode }) =>
      `Amap refused the look-up, with code ${infocode}. ${ADVICE[fault]} A link shared from Amap needs no key.`,
  },
  zh: {
    place_is_station: ({ typed, station }) => `“${typed}”按${stationPhrase(station)}计算。`,
    place_from_link: ({ at }) => `地图链接里的地点是${whereInChinese(at)}。`,
    place_from_map_view: ({ at }) =>
      `地图链接里的地点是${whereInChinese(at)}。取的是地图的中心点，拖动过地图就会不准。`,
    place_found: ({ typed, at }) => `“${typed}”在高德地图上查到的是${whereInChinese(at)}。`,
    place_unclear: ({ typed, choices, stations }) =>
      [
        `高德地图上确定不了“${typed}”是哪一处。请选一个，改填它的坐标：`,
        ...choices.map(
          (choice, index) =>
            `${index + 1}. ${whereInChinese(choice)}${choice.address ?? ''}：${choice.to}。`,
        ),
        ...(stations.length > 0 ? [`如果想填的是车站，相近的有${stations.join('、')}。`] : []),
      ].join(' '),
    place_needs_key: ({ refusal }, say) =>
      `${say(refusal)}在 ZIROOM_AMAP_KEY 里填上自己的高德 Key，就能直接按楼名或地址查。`,
    place_not_on_amap: ({ city, refusal }, say) =>
      `高德地图在${city}没有查到这个地点。${say(refusal)}`,
    place_too_long: ({ most }) =>
      `不带链接的地点最多 ${most} 个字。请填地铁站、坐标或高德地图的分享链接。`,
    places_too_many: ({ most }) => `通勤目的地最多 ${most} 个。`,
    place_link_not_a_map: () =>
      '这不是高德地图或百度地图的链接。请从高德地图分享这个地点，或者填地铁站、坐标。',
    place_link_without_point: () =>
      '这个地图链接里没有地点的坐标。请在浏览器里打开它，复制跳转后的网址；也可以从高德地图 App 分享这个地点，或者填附近的地铁站。',
    amap_link_leads_nowhere: () =>
      `这个高德短链接没有给出地点的坐标，可能已经失效，或者分享的是路线。请重新分享地点本身。${WITHOUT_AMAP_IN_CHINESE}`,
    amap_off_on_fake_site: () =>
      `演示站点不联系高德，所以不能用短链接，也不能按名称查地点。${WITHOUT_AMAP_IN_CHINESE}`,
    amap_unreachable: ({ host, reason }) =>
      `连不上 ${host}（${reason}）。请检查网络后再试。${WITHOUT_AMAP_IN_CHINESE}`,
    amap_reply_unreadable: ({ status }) =>
      `读不懂高德的回复（HTTP ${status}），请稍后再试。${WITHOUT_AMAP_IN_CHINESE}`,
    amap_refused: ({ fault, infocode }) =>
      `高德拒绝了这次查询（错误码 ${infocode}）。${ADVICE_IN_CHINESE[fault]}直接贴高德的分享链接不需要 Key。`,
  },
};
