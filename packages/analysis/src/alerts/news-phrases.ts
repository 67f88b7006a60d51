// One room in a message to a phone.
import { rentPhrase } from '@ziroom/detail-parser';
import { isZiroomUrl } from '@ziroom/list-parser';
import { drawbackPhrase } from '../advice/drawback-phrases.ts';
import { POSSIBLY_MISSED } from '../change-phrases.ts';
import { commuteTimePhrase, destinationPhrase } from '../commute/commute-phrases.ts';
import { publicLabels } from '../commute/public-places.ts';
import { rentDiffers } from '../saved-history.ts';
import { harmless, type Paragraph } from './message.ts';
import type { News } from './news.ts';

/** A room that was seen longer ago than this may have been let since, so its line gives the age. */
const FRESH_HOURS = 2;
const MOST_DRAWBACKS = 2;

/** When a message is sent. */
export interface Moment {
  /** An ISO date in China's time. */
  readonly today: string;
  /** Takes an ISO time. */
  hoursSince(at: string): number;
}

function savedHeadline({ before = {}, now }: News): string {
  if (now.gone) {
    return '收藏的房源已下架';
  }
  if (before.gone) {
    return '收藏的房源重新上架';
  }
  if (!rentDiffers(before, now)) {
    return '收藏的房源状态有变';
  }
  if (before.rent_unit !== now.rent_unit) {
    return '收藏的房源改了计价方式';
  }
  return (now.rent ?? 0) < (before.rent ?? 0) ? '收藏的房源降价' : '收藏的房源涨价';
}

function headlineOf(news: News): string {
  if (news.kind === 'saved') {
    return savedHeadline(news);
  }
  return news.kind === 'new' ? '新上' : '降价';
}

function rentFact({ before = {}, now }: News): string {
  if (now.rent === undefined) {
    return now.gone ? '' : '租金未能读出';
  }
  const rent = rentPhrase(now.rent, now.rent_unit);
  if (now.gone) {
    return `原 ${rent}`;
  }
  return rentDiffers(before, now) ? `${rentPhrase(before.rent, before.rent_unit)} → ${rent}` : rent;
}

function fairRentFact({ now, description }: News): string {
  const saving = (description?.fair_rent ?? 0) - (now.rent ?? Infinity);
  return saving > 0 ? `比合理租金低 ${Math.round(saving)} 元` : '';
}

function statusFact({ kind, before, now }: News): string {
  if (now.gone) {
    return '';
  }
  if (kind !== 'saved' || before?.status === now.status) {
    return harmless(now.status ?? '');
  }
  return `${harmless(before?.status ?? '未标状态')} → ${harmless(now.status ?? '未标状态')}`;
}

function factsLine(news: News): string {
  const { area, metro, commutes = [] } = news.description ?? {};
  const workplaces = publicLabels(commutes);
  const facts = [
    rentFact(news),
    fairRentFact(news),
    area === undefined ? '' : `${area}㎡`,
    metro ? `距${harmless(metro.station)} ${metro.distance_m} 米` : '',
    ...commutes.map((commute, index) => {
      const destination = destinationPhrase(
        commute.name ? commute : { to: workplaces[index] ?? '' },
      );
      return `${harmless(destination)} ${commuteTimePhrase(commute)}`;
    }),
    statusFact(news),
  ];
  return facts.filter(Boolean).join('｜');
}

function drawbacksLine({ now, description }: News, { today }: Moment): string {
  // The status has already said that it is reserved.
  const drawbacks = description?.drawbacks?.filter(({ code }) => code !== 'reserved') ?? [];
  const phrases = drawbacks.slice(0, MOST_DRAWBACKS).map((each) => {
    const phrase = drawbackPhrase(each, today);
    // What an air test says is the site's own text.
    return each.code === 'first_let' ? harmless(phrase) : phrase;
  });
  return phrases.length > 0 && !now.gone ? `注意：${phrases.join('；')}` : '';
}

function remarksLine({ watch, possiblyMissed, seenAt }: News, moment: Moment): string {
  const hours = Math.floor(moment.hoursSince(seenAt));
  const remarks = [
    watch ? `关注：${harmless(watch)}` : '',
    possiblyMissed ? POSSIBLY_MISSED : '',
    hours >= FRESH_HOURS ? `这是 ${hours} 小时前查到的` : '',
  ];
  return remarks.filter(Boolean).join('；');
}

/** Only Ziroom's own addresses, and none that could end a Markdown link or mention someone. */
function safeLink(address: string): string | undefined {
  if (!isZiroomUrl(address)) {
    return undefined;
  }
  const { origin, pathname, search } = new URL(address);
  const encode = (sign: string): string => `%${sign.charCodeAt(0).toString(16)}`;
  return origin + (pathname + search).replace(/[()[\]<>@*`\\]/g, encode);
}

export function newsParagraph(news: News, moment: Moment): Paragraph {
  const lines = [
    `【${headlineOf(news)}】${harmless(news.name)}`,
    factsLine(news),
    drawbacksLine(news, moment),
    remarksLine(news, moment),
  ];
  return { lines: lines.filter(Boolean), link: safeLink(news.url) };
}

/** Such as 新上 2 套，降价 1 套, as its parts. */
export function countNews(news: readonly News[]): string[] {
  const names = { saved: '收藏有变化', new: '新上', cheaper: '降价' };
  return Object.entries(names).flatMap(([kind, name]) => {
    const count = news.filter((each) => each.kind === kind).length;
    return count > 0 ? `${name} ${count} 套` : [];
  });
}
