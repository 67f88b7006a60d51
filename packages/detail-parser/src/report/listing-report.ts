import type { Listing, Payment, Roommate } from '@ziroom/core';
import { chooseHeadlinePlan } from '../headline-plan.ts';
import { leaseTermsOf } from '../lease-terms.ts';
import { coverPhotoOf } from '../photos.ts';
import { hasNoRoommatesYet } from '../roommates.ts';
import { amapMarkerUrl } from './amap.ts';
import { gistOf } from './description.ts';
import { doubtsSection, sortWarnings } from './doubts-report.ts';
import { bulletList, escapeMarkdown, factList, link, picture, section, table } from './markdown.ts';
import {
  areaPhrase,
  dueAtSigningPhrase,
  floorPhrase,
  joinPresent,
  labelPhrase,
  metroPhrase,
  orientationPhrase,
  perSquareMetrePhrase,
  rentPhrase,
  SIGNING_ASSUMPTION,
  UNREAD,
  yuanPhrase,
} from './phrases.ts';
import { plansOverLease, planToShow } from './usable-plans.ts';

export interface ListingReportOptions {
  readonly drawbacks?: readonly { readonly text: string }[];
  /** No lease starts before it, which decides the payment plans that a lease is too short for. */
  readonly today?: string;
}

function titleLine(listing: Listing): string {
  const parts = [listing.community ?? listing.title, listing.rental_mode, listing.layout];
  return `# ${escapeMarkdown(joinPresent(parts, ' · '))}`;
}

function costLine(listing: Listing, payment: Payment | undefined): string {
  if (typeof payment?.monthly_total === 'number' && listing.rent_unit !== 'day') {
    const sum = `${escapeMarkdown(payment.plan)}：租金 ${payment.rent} + 服务费 ${payment.service}`;
    return `**每月实付 ${payment.monthly_total} 元**（${sum}）`;
  }
  const rent = listing.rent ? ` ${rentPhrase(listing.rent, listing.rent_unit)}` : UNREAD;
  const note = listing.rent_note ? `（${escapeMarkdown(listing.rent_note)}）` : '';
  return `**租金${rent}**${note}。服务费另计，每月实付金额未知，请以页面为准。`;
}

function placeLine(listing: Listing): string {
  const place = joinPresent([listing.city, listing.district, listing.area_name], ' · ');
  const status = listing.status ?? '';
  return joinPresent(
    [escapeMarkdown(place), escapeMarkdown(status), link(listing.title, listing.url)],
    ' ｜ ',
  );
}

function feePhrase(payment: Payment): string {
  const fee = yuanPhrase(payment.service);
  const before = payment.service_before_discount;
  return before ? `${fee}（原价 ${before}）` : fee;
}

function paymentTable(payments: readonly Payment[]): string {
  if (payments.length === 0) {
    return '';
  }
  const rows = payments.map((payment) => [
    escapeMarkdown(payment.plan),
    rentPhrase(payment.rent, payment.rent_unit),
    feePhrase(payment),
    `**${yuanPhrase(payment.monthly_total)}**`,
    yuanPhrase(payment.deposit),
    dueAtSigningPhrase(payment),
  ]);
  return table(['付款方式', '租金', '每月服务费', '每月合计', '押金', '签约时应付'], rows);
}

function costSection(
  listing: Listing,
  usable: readonly Payment[],
  promotionNotice?: string,
): string {
  const { rent_per_sqm, promo_rent, rent_unit } = listing;
  const facts = factList([
    ['每平米租金', rent_per_sqm ? `${perSquareMetrePhrase(rent_per_sqm)}/月` : ''],
    ['优惠价（最好情况）', promo_rent === undefined ? '' : rentPhrase(promo_rent, rent_unit)],
    ['优惠活动', joinPresent(listing.promotions?.map(labelPhrase), '；')],
    ['说明', promotionNotice],
  ]);
  const hasSumDue = usable.some((payment) => payment.due_at_signing);
  const assumption = hasSumDue ? SIGNING_ASSUMPTION : '';
  const leftOut =
    usable.length < listing.payments.length ? '一期比租约还长的付款方式没有列出。' : '';
  return section('费用', paymentTable(usable), leftOut, assumption, facts);
}

function roomSection(listing: Listing): string {
  const facts = factList([
    [listing.area_basis ?? '面积', areaPhrase(listing.area)],
    ['朝向', listing.orientation],
    ['楼层', floorPhrase(listing)],
    ['供暖', listing.heating],
    ['门锁', listing.lock],
    ['标签', joinPresent(listing.tags.map(labelPhrase), '、')],
    ['配置', joinPresent(listing.facilities, '、')],
  ]);
  const gist = gistOf(listing.description ?? '');
  const quote = gist && `> 页面介绍（节选）：${escapeMarkdown(gist)}`;
  return section('房间', facts, quote);
}

function transportSection(listing: Listing): string {
  const position = listing.coordinates_gcj02;
  const name = listing.community ?? listing.title;
  const map = position && `- ${link('在高德地图查看位置', amapMarkerUrl([{ ...position, name }]))}`;
  return section(
    '交通',
    joinPresent([factList([['地铁', metroPhrase(listing.metro)]]), map], '\n'),
  );
}

function roommatePhrase(room: Roommate): string {
  if (room.occupied) {
    const job = room.job === '秘密' || room.job === '保密' ? '职业保密' : room.job;
    return joinPresent([room.gender, job, room.star_sign, room.stay]) || '已入住';
  }
  const rent = room.rent === undefined ? '' : `租金 ${yuanPhrase(room.rent)}`;
  const tags = room.tags ?? [];
  return joinPresent([
    '空房',
    areaPhrase(room.area),
    orientationPhrase(room.orientation),
    rent,
    ...tags.map(labelPhrase),
  ]);
}

function roommateSection(listing: Listing): string {
  const rooms = listing.roommates ?? [];
  const lines = rooms.map(
    (room) => `- ${link(room.room ?? '房间', room.url)}：${escapeMarkdown(roommatePhrase(room))}`,
  );
  const caveat = hasNoRoommatesYet(listing) ? '目前还没有室友，以后入住的人性别未知。' : '';
  return section('室友', lines.join('\n'), caveat);
}

function airSection(listing: Listing): string {
  const air = listing.air_quality;
  const facts = factList([
    ['检测日期', air?.tested_on],
    ['空置时长', air?.vacant_for],
    ['说明', air?.note],
  ]);
  const reportLink = air?.report_url && link('检测报告', air.report_url);
  return section('空气', facts || '页面没有给出空气检测的结果。', reportLink);
}

function leaseSection(listing: Listing): string {
  const facts = factList([
    ['可入住', listing.available],
    ['签约时长', labelPhrase(listing.lease)],
    ['最多签至', leaseTermsOf(listing).lastDay],
    ['管家', joinPresent([listing.steward?.name, listing.steward?.phone])],
    ['房源编号', listing.code],
  ]);
  return section('租约', facts);
}

function communitySection(listing: Listing): string {
  const facts = { 建筑年代: listing.built_year?.toString(), ...listing.community_info };
  return section('小区', factList(Object.entries(facts)));
}

/** A listing for a renter: its real cost and its place first, what could not be read last. */
export function listingReport(
  listing: Listing,
  { drawbacks = [], today }: ListingReportOptions = {},
): string {
  const overLease = plansOverLease(listing, today);
  const usable = listing.payments.filter((payment) => !overLease.includes(payment.plan));
  const plan = chooseHeadlinePlan(listing)?.payment.plan;
  const { promotionNotice, doubts } = sortWarnings(listing.warnings, plan);
  const blocks = [
    titleLine(listing),
    costLine(listing, planToShow(usable, plan)),
    placeLine(listing),
    picture('房间照片', coverPhotoOf(listing)),
    section('缺点', bulletList(drawbacks.map(({ text }) => text))),
    costSection(listing, usable, promotionNotice),
    roomSection(listing),
    transportSection(listing),
    roommateSection(listing),
    airSection(listing),
    leaseSection(listing),
    communitySection(listing),
    doubtsSection(doubts),
  ];
  return joinPresent(blocks, '\n\n');
}
