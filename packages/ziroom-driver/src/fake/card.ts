import { addressOf, type Room } from './inventory.ts';
import { drawn, each, safe } from './markup.ts';
import type { Catalogue } from './query.ts';
import type { Switches } from './switches.ts';

export const STATUS_CLASSES = {
  可签约: 'sign',
  可预签: 'pre_sign',
  可预订: 'book',
  // The site's class for it is unknown, so the fake gives the one that would mislead most.
  已预订: 'sign',
  待释放: 'release',
  转租: 'turn',
} as const;

function title({ type, community, bedrooms, facing }: Room, year: number): string {
  if (type === '自如寓') return `${community}自如寓·一居`;
  if (year === 2023) return `${type}·${community}${bedrooms}居室-${facing}${type === '合租' ? '卧' : ''}`;
  return `${community}${bedrooms}居${type === '合租' ? '室-01卧' : ''}`;
}

function size({ type, area, floor, floors, facing, status }: Room, year: number): string {
  if (type === '自如寓') return `${area}㎡ | 整租1居`;
  return year === 2023
    ? `${area}㎡ | ${floor}/${floors}层`
    : `${status === '待释放' ? '约' : ''}${area}㎡ | ${floor}/${floors}层 | 朝${facing}`;
}

function price({ type, rent, promoRent, daily }: Room, switches: Switches): string {
  const unit = `<span class="unit">${daily ? '/天' : type === '自如寓' ? '/月起' : '/月'}</span>`;
  if (!promoRent)
    return `<div class="price "><span class="rmb">￥</span>${drawn(rent, 'span.num', 'list', 21.4, switches)}${unit}</div>`;
  return `<div class="price red"><span class="label">最高可减至</span><span class="rmb">￥</span>${drawn(promoRent, 'span.num', 'red', 20, switches)}${unit}</div>
<div class="underline_price"><span class="unit">￥</span>${drawn(rent, 'i.s_num', 'grey', 15, switches)}</div>`;
}

export function card(room: Room, { town, switches, serial }: Catalogue): string {
  const { year } = switches;
  const { spot, walk, status } = room;
  const isRoom = room.type !== '自如寓';
  const href =
    switches.brokenCard === room.id
      ? ''
      : addressOf(town, room) + (year === 2026 && isRoom ? `?query_session_id=${serial}` : '');
  const alt = isRoom && switches.altTexts ? `${town.name}${room.type}${room.community}${room.rent}租房户型实景图` : '';
  // From 2025, 待释放 may be told by a tag alone.
  const byTag = year === 2026 && status === '待释放';
  const hasStatusTag = status === '已预订' || (byTag && isRoom);
  const tags = [...(hasStatusTag ? [status] : []), ...room.tags].slice(0, 3).map(safe);
  if (year === 2026 && room.promoRent) tags[2] = '<span>限时立减</span>｜<span>首月</span> &gt;';
  const markup = `<div class="item" ${year === 2026 ? `data-inv-no="${room.id}" data-bedroom="${room.bedrooms}"` : ''}>
<div class="pic-box"><a href="${href}" class="pic-wrap"><img src="//img.ziroom.com/${room.id}.jpg" alt="${safe(alt)}"></a></div>
<div class="info-box"><h5 class="title ${isRoom && !byTag ? STATUS_CLASSES[status] : ''}"><a href="${href}">${safe(title(room, year))}</a></h5>
<div class="desc"><div>${size(room, year)}</div>
<div class="location">${walk ? `${year === 2023 ? '房源距' : `距${spot.lines[0]}`}${spot.station}站步行约${walk}米` : ''}</div></div>
${year === 2026 ? `<div class="price-content">${price(room, switches)}</div>` : price(room, switches)}
<div class="tag">${each(tags, (tag) => `<span>${tag}</span>`)}</div>
${isRoom && status !== '可签约' ? '<div class="tip-info">预计2027-01-15可入住</div>' : ''}</div></div>`;
  return switches.extraWrappers ? `<div class="cell">${markup}</div>` : markup;
}
