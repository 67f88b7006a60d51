import { addressOf } from './inventory.ts';
import { drawn, each, safe } from './markup.ts';
import type { Catalogue } from './query.ts';
import type { Room } from './room.ts';
import type { Switches } from './switches.ts';
import { tagsShown } from './tags.ts';
import { moveInWording } from './terms.ts';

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
  if (type === '自如寓') {
    return `${community}自如寓·一居`;
  }
  if (year === 2023) {
    return `${type}·${community}${bedrooms}居室-${facing}${type === '合租' ? '卧' : ''}`;
  }
  return `${community}${bedrooms}居${type === '合租' ? '室-01卧' : ''}`;
}

function size({ type, area, floor, floors, facing, status }: Room, year: number): string {
  if (type === '自如寓') {
    return `${area}㎡ | 整租1居`;
  }
  return year === 2023
    ? `${area}㎡ | ${floor}/${floors}层`
    : `${status === '待释放' ? '约' : ''}${area}㎡ | ${floor}/${floors}层 | 朝${facing}`;
}

function rentUnit({ type, daily }: Room): string {
  if (daily) {
    return '/天';
  }
  return type === '自如寓' ? '/月起' : '/月';
}

function price(room: Room, switches: Switches): string {
  const { rent, promoRent } = room;
  const unit = `<span class="unit">${rentUnit(room)}</span>`;
  if (!promoRent) {
    return `<div class="price "><span class="rmb">￥</span>${drawn(rent, 'span.num', 'list', 21.4, switches)}${unit}</div>`;
  }
  return `<div class="price red"><span class="label">最高可减至</span><span class="rmb">￥</span>${drawn(promoRent, 'span.num', 'red', 20, switches)}${unit}</div>
<div class="underline_price"><span class="unit">￥</span>${drawn(rent, 'i.s_num', 'grey', 15, switches)}</div>`;
}

function cardLink(room: Room, { town, switches, serial }: Catalogue): string {
  if (switches.brokenCard === room.id) {
    return '';
  }
  const hasToken = switches.year === 2026 && room.type !== '自如寓';
  return addressOf(town, room) + (hasToken ? `?query_session_id=${serial}` : '');
}

function photoAltText(room: Room, { town, switches }: Catalogue): string {
  if (room.type === '自如寓' || !switches.altTexts) {
    return '';
  }
  return safe(`${town.name}${room.type}${room.community}${room.rent}租房户型实景图`);
}

/** From 2025, 待释放 may be told by a tag alone. */
function isStatusOnlyInTag({ type, status }: Room, year: number): boolean {
  return year === 2026 && status === '待释放' && type !== '自如寓';
}

function statusClass(room: Room, year: number): string {
  return room.type === '自如寓' || isStatusOnlyInTag(room, year) ? '' : STATUS_CLASSES[room.status];
}

function cardTags(room: Room, switches: Switches): string {
  const { year } = switches;
  const hasStatusTag = room.status === '已预订' || isStatusOnlyInTag(room, year);
  const shown = tagsShown(room, switches);
  const labels = hasStatusTag ? [room.status, ...shown] : shown;
  const tags = labels.slice(0, 3).map(safe);
  if (year === 2026 && room.promoRent) {
    tags[2] = '<span>限时立减</span>｜<span>首月</span> &gt;';
  }
  return each(tags, (tag) => `<span>${tag}</span>`);
}

function walkToStation({ spot, walk }: Room, year: number): string {
  if (!walk) {
    return '';
  }
  const opening = year === 2023 ? '房源距' : `距${spot.lines[0]}`;
  return `${opening}${spot.station}站步行约${walk}米`;
}

export function card(room: Room, catalogue: Catalogue): string {
  const { switches } = catalogue;
  const { year } = switches;
  const href = cardLink(room, catalogue);
  const data = year === 2026 ? `data-inv-no="${room.id}" data-bedroom="${room.bedrooms}"` : '';
  const photo = `<img src="//img.ziroom.com/${room.id}.jpg" alt="${photoAltText(room, catalogue)}">`;
  const titleLink = `<a href="${href}">${safe(title(room, year))}</a>`;
  const rent = price(room, switches);
  const markup = `<div class="item" ${data}>
<div class="pic-box"><a href="${href}" class="pic-wrap">${photo}</a></div>
<div class="info-box"><h5 class="title ${statusClass(room, year)}">${titleLink}</h5>
<div class="desc"><div>${size(room, year)}</div>
<div class="location">${walkToStation(room, year)}</div></div>
${year === 2026 ? `<div class="price-content">${rent}</div>` : rent}
<div class="tag">${cardTags(room, switches)}</div>
${room.availableFrom ? `<div class="tip-info">${moveInWording(room)}</div>` : ''}</div></div>`;
  return switches.extraWrappers ? `<div class="cell">${markup}</div>` : markup;
}
