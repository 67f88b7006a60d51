import { STATUS_CLASSES } from './card.ts';
import type { Bedroom, Listing } from './flat.ts';
import { drawn, each, page, safe } from './markup.ts';
import type { Room } from './room.ts';
import type { Switches } from './switches.ts';
import { tagsShown } from './tags.ts';
import { DAYS_OF_A_DAILY_LET, leaseWording, moveInWording } from './terms.ts';
import type { Town } from './towns.ts';

/** What each plan costs a month. Paying by the year earns a lower fee. */
export function plansOf({
  rent,
}: Room): { plan: string; rent: number; fee: number; fullFee: number }[] {
  return Object.entries({ 月付: 1.05, 季付: 1, 半年付: 1, 年付: 1 }).map(([plan, share]) => {
    const fullFee = Math.round((rent * share) / 10);
    return {
      plan,
      rent: Math.round(rent * share),
      fee: plan === '年付' ? Math.round(fullFee * 0.7) : fullFee,
      fullFee,
    };
  });
}

function paymentTable(room: Room, switches: Switches): string {
  const yearly = switches.year === 2023;
  const digits = (amount: number, kind: 'detail' | 'fee' = 'detail'): string =>
    `<i>￥</i>${drawn(amount, 'span.way_num', kind, 18.1, switches)}`;
  const times = yearly ? 12 : 1;
  const monthlyUnit = yearly ? '' : '<i>/月</i>';
  const unit = room.daily ? '<i>/天</i>' : monthlyUnit;
  const rows = each(plansOf(room), ({ plan, rent, fee, fullFee }) => {
    const cut = `<span class="re">${digits(fee * times, 'fee')}</span><span class="oldprice">${digits(fullFee * times)}</span>`;
    return `<tr><td class="type">${plan}${fee < fullFee ? '<span class="Z_recommend">推荐</span>' : ''}</td><td>${digits(rent)}${unit}</td>
<td>${fee < fullFee ? cut : digits(fee * times)}${unit}</td><td>${digits(room.daily ? rent * 30 : rent)}</td></tr>`;
  });
  return `<div id="Z_payWay"><table><thead><th>付款方式</th><th>租金</th><th>服务费${yearly ? '/年' : ''}</th><th>押金</th></thead><tbody>${rows}</tbody></table></div>`;
}

function bedroomItem(bedroom: Bedroom, switches: Switches): string {
  const name = `<span class="housename">0${bedroom.number}卧</span>`;
  if (bedroom.kind === 'rented') {
    return `<li class="rented"><p class="person">${name}<span class="time">入住${bedroom.number + 1}个月</span></p><p class="person"><span>${bedroom.gender}</span><span>天秤座</span><span>设计</span></p></li>`;
  }
  const { id, rent, daily, area, facing } = bedroom.room;
  const price = `￥${drawn(rent, 'i.num', 'detail', 17.8, switches)}${daily ? '/天' : '/月'}`;
  return `<li class="rent"><a href="/x/${id}.html"><p class="person">${name}<span class="time">${price}</span></p></a><p class="person"><span>${area}㎡</span><span>朝${facing}</span><span>智能锁</span></p></li>`;
}

function roommates({ neighbours }: Listing, switches: Switches): string {
  if (!neighbours) {
    return '';
  }
  const rooms = each(neighbours, (bedroom) => bedroomItem(bedroom, switches));
  return `<div id="meetinfo"><h2>室友信息</h2><ul class="rent_list">${rooms}</ul></div>`;
}

/** Labels and their values. A fact with no value is left off the page. */
type Facts = Record<string, string | false | undefined>;

function renderFacts(facts: Facts, render: (label: string, value: string) => string): string {
  return each(Object.entries(facts), ([label, value]) => (value ? render(label, safe(value)) : ''));
}

function infoRows(facts: Facts): string {
  return renderFacts(
    facts,
    (label, value) =>
      `<li><span class="info_label">${label}</span><span class="info_value">${value}</span>` +
      '<div class="distance_tip">提示内容</div></li>',
  );
}

function gallery(room: Room): string {
  return `<div id="Z_swiper_box"><ul><li class="Z_slider" data-type="vr"><a href="https://metaverse.ziroom.com/pano-vr?inv_no=${room.id}"><img src="//img.ziroom.com/vr.jpg"></a></li>
${each([1, 2, 3], (n) => `<li class="Z_slider" data-type="image"><img src="//img.ziroom.com/${room.id}-${n}.jpg"></li>`)}
<li class="Z_slider" data-type="image" data-t="户型"><img src="//img.ziroom.com/${room.id}-plan.jpg"></li></ul></div>`;
}

function description({ id, community }: Room): string {
  return `<div id="homedesc"><p class="house_sourcecode">编号 FAKE${id}</p><div class="Z_rent_desc">这是一套虚构的房源，位于${safe(community)}。</div>
<div class="Z_info_icons">${each(['床', '衣柜', '空调', '更多', '洗衣机', '收起'], (name) => `<dl><dd></dd><dt>${name}</dt></dl>`)}</div></div>`;
}

function airTest(room: Room, { year }: Switches): string {
  if (!room.tags.includes('首次出租')) {
    return '';
  }
  const rows = infoRows({ 检测日期: '2026-10-08', 空置时长: year === 2026 && '32天' });
  return `<div id="areacheck"><h2>空气检测结果</h2><ul>${rows}</ul></div>`;
}

function leaseTerms(room: Room, switches: Switches): string {
  const rows = infoRows({
    可入住日期: moveInWording(room),
    签约时长: leaseWording(room, switches),
  });
  return `<div id="rentinfo"><ul>${rows}</ul></div>`;
}

function communityFacts({ community }: Room): string {
  const rows = renderFacts(
    { 建筑年代: '2008', 建筑类型: '板楼', 绿化率: '30%' },
    (label, value) =>
      `<li><span class="label">${label}</span><span class="value">${value}</span></li>`,
  );
  return `<div id="villageinfo"><div class="Z_village_info"><h3>${safe(community)}</h3><ul>
${rows}</ul></div></div>`;
}

function heading({ room, number }: Listing, switches: Switches): string {
  const { type, community, bedrooms, status } = room;
  const icon = switches.statusIcon ? `iconicon_${STATUS_CLASSES[status].replace('_', '')}` : '';
  const name =
    type === '合租'
      ? `自如友家·${community}·${bedrooms}居室-0${number}卧`
      : `自如整租·${community}·${bedrooms}居室`;
  return `<h1 class="Z_name"><i class="status ${icon}"></i>${safe(name)}</h1>`;
}

function headlineRent(room: Room, switches: Switches): string {
  const recent = switches.year === 2026;
  if (recent && room.promoRent) {
    return `<span class="red">￥</span>${drawn(room.promoRent, 'i.num', 'red', 30, switches)}`;
  }
  return `<span>￥</span>${drawn(room.rent, 'i.num', 'detail', recent ? 30 : 31.24, switches)}`;
}

function homeFacts(room: Room, switches: Switches): string {
  const { spot, bedrooms, walk } = room;
  const recent = switches.year === 2026;
  const shared = room.type === '合租';
  const floor = `${room.floor}/${room.floors}`;
  const top = {
    [shared ? '使用面积' : '建筑面积']: `${recent ? '约' : ''}${room.area}㎡`,
    朝向: `朝${room.facing}`,
    户型: `${bedrooms}室1厅`,
    楼层: recent && floor,
  };
  const rows = {
    位置: walk ? `小区距${spot.lines[0]}${spot.station}站步行约${walk}米` : undefined,
    楼层: !recent && floor,
    电梯: room.floors > 6 ? '有' : '无',
    年代: '2008年建成',
    供暖: room.heating,
    门锁: '智能门锁',
  };
  const wrapper = switches.extraWrappers ? '<div>' : '';
  const topMarkup = renderFacts(
    top,
    (label, value) => `<dl><dd>${value}</dd><dt>${label}</dt></dl>`,
  );
  const rowMarkup = renderFacts(
    rows,
    (label, value) =>
      `<li><span class="la">${label}</span>${wrapper}<span class="va">${value}</span></li>`,
  );
  return `<div class="Z_home_info"><div class="Z_home_b">${topMarkup}</div>
<ul class="Z_home_o">${rowMarkup}</ul></div>`;
}

function sidebar(listing: Listing, switches: Switches): string {
  const { room } = listing;
  const shown = tagsShown(room, switches);
  const tags = room.status === '已预订' ? [room.status, ...shown] : shown;
  const unit = room.daily ? `/天(需租满${DAYS_OF_A_DAILY_LET}天)` : '/月(季付价)';
  return `<aside class="Z_info_aside">${heading(listing, switches)}
<div class="Z_price">${headlineRent(room, switches)}<span>${unit}</span></div>
${room.promoRent ? '<ul class="Z_activity"><li><span class="label">限时立减</span>首月租金立减</li></ul>' : ''}
<div class="Z_tags">${each(tags, (tag) => `<span class="tag">${safe(tag)}</span>`)}</div>
${homeFacts(room, switches)}
<div class="Z_keeper"><div class="Z_keeper_info"><p class="n">虚构管家</><p class="t">4000000000 转 123456</p></div></div></aside>`;
}

function breadcrumbs(town: Town, { spot }: Room): string {
  return `<div class="Z_bread"><a href="/z/">${town.name}租房</a> / <a href="/z/">${spot.district}区${spot.block}</a></div>`;
}

/** Another home, whose status, rent and tag a reader must not take for this one's. */
function recommendation(switches: Switches): string {
  return `<ul><li class="Z_house_item"><h5><a href="/x/600000000.html"><i class="status iconicon_turn"></i>推荐房源</a></h5>${drawn(9990, 'i.num', 'detail', 24.9, switches)}<span class="tag">推荐标签</span></li></ul>`;
}

export function detailPage(town: Town, listing: Listing, switches: Switches): string {
  const { room } = listing;
  const { community } = room;
  const shared = room.type === '合租';
  const body = [
    gallery(room),
    description(room),
    airTest(room, switches),
    leaseTerms(room, switches),
    roommates(listing, switches),
    communityFacts(room),
    sidebar(listing, switches),
    breadcrumbs(town, room),
    recommendation(switches),
    paymentTable(room, switches),
  ].join('\n');
  const config = {
    room_id: `6${room.id.slice(2)}`,
    is_whole: shared ? 0 : 1,
    resblock_name: community,
    resblockPosition: room.position.map((d) => Number(d.toFixed(6))),
    invNo: room.id,
  };
  return page(`${community}${room.type}`, town.host, config, body, switches);
}
