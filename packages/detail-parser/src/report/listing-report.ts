import type { Listing, Payment, Roommate } from '../schemas.ts';
import { escaped, factList, link, section, table } from './markdown.ts';
import { floorPhrase, joined, metroPhrase, rentPhrase, UNREAD, yuan } from './phrases.ts';

/** The plan that the advertised rent belongs to. */
export function headlinePlan({ payments, rent_note }: Listing): Payment | undefined {
  const named = payments.filter(({ plan }) => plan && rent_note?.includes(plan));
  return (
    named.toSorted((a, b) => b.plan.length - a.plan.length)[0] ??
    payments.find(({ plan }) => plan === '季付') ??
    payments[0]
  );
}

function costLine(listing: Listing): string {
  const plan = headlinePlan(listing);
  if (typeof plan?.monthly_total === 'number' && listing.rent_unit !== 'day') {
    return `**每月实付 ${plan.monthly_total} 元**（${escaped(plan.plan)}：租金 ${plan.rent} + 服务费 ${plan.service}）`;
  }
  const rent = listing.rent ? ` ${rentPhrase(listing.rent, listing.rent_unit)}` : UNREAD;
  const note = listing.rent_note ? `（${escaped(listing.rent_note)}）` : '';
  return `**租金${rent}**${note}。服务费另计，每月实付金额未知，请以页面为准。`;
}

function paymentTable(payments: readonly Payment[]): string {
  if (payments.length === 0) return '';
  const rows = payments.map((payment) => [
    escaped(payment.plan),
    rentPhrase(payment.rent, payment.rent_unit),
    yuan(payment.service) + (payment.service_before_discount ? `（原价 ${payment.service_before_discount}）` : ''),
    `**${yuan(payment.monthly_total)}**`,
    yuan(payment.deposit),
  ]);
  return table([['付款方式', '租金', '每月服务费', '每月合计', '押金'], ...rows]);
}

function roommatePhrase(room: Roommate): string {
  if (room.occupied) return joined([room.gender, room.job, room.star_sign, room.stay]) || '已入住';
  const rent = room.rent !== undefined && `租金 ${yuan(room.rent)}`;
  return joined([
    '空房',
    room.area ? `${room.area}㎡` : '',
    room.orientation && `朝${room.orientation}`,
    rent,
    ...(room.tags ?? []),
  ]);
}

/** A listing for a renter to read: where it is and what it really costs first, what could not be read last. */
export function listingReport(listing: Listing): string {
  const { air_quality: air, coordinates_gcj02: at, steward } = listing;
  const place = joined([listing.city, listing.district, listing.area_name], ' · ');
  return joined(
    [
      `# ${escaped(joined([listing.community ?? listing.title, listing.rental_mode, listing.layout], ' · '))}`,
      costLine(listing),
      joined([escaped(place), escaped(listing.status ?? ''), link(listing.title, listing.url)], ' ｜ '),
      section(
        '费用',
        paymentTable(listing.payments),
        factList([
          ['每平米租金', listing.rent_per_sqm ? yuan(listing.rent_per_sqm, '/月') : ''],
          [
            '优惠价（最好情况）',
            listing.promo_rent === undefined ? '' : rentPhrase(listing.promo_rent, listing.rent_unit),
          ],
          ['优惠活动', joined(listing.promotions, '；')],
        ]),
      ),
      section(
        '房间',
        factList([
          [listing.area_basis ?? '面积', listing.area ? `${listing.area}㎡` : ''],
          ['朝向', listing.orientation],
          ['楼层', floorPhrase(listing)],
          ['供暖', listing.heating],
          ['门锁', listing.lock],
          ['标签', joined(listing.tags, '、')],
          ['配置', joined(listing.facilities, '、')],
        ]),
        listing.description && `> 页面介绍：${escaped(listing.description)}`,
      ),
      section(
        '交通',
        factList([
          ['地铁', metroPhrase(listing.metro)],
          ['小区坐标（GCJ-02）', at && `${at.lng}, ${at.lat}`],
        ]),
      ),
      section('室友', factList((listing.roommates ?? []).map((room) => [room.room ?? '房间', roommatePhrase(room)]))),
      section(
        '空气',
        factList([
          ['检测日期', air?.tested_on],
          ['空置时长', air?.vacant_for],
          ['说明', air?.note],
        ]) || '页面没有给出空气检测的结果。',
        air?.report_url && link('检测报告', air.report_url),
      ),
      section(
        '租约',
        factList([
          ['可入住', listing.available],
          ['签约时长', listing.lease],
          ['管家', joined([steward?.name, steward?.phone])],
          ['房源编号', listing.code],
        ]),
      ),
      section(
        '小区',
        factList(Object.entries({ 建筑年代: listing.built_year?.toString(), ...listing.community_info })),
      ),
      section('未能读出或需要核对', listing.warnings.map((warning) => `- ${escaped(warning)}`).join('\n')),
    ],
    '\n\n',
  );
}
