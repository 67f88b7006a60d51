// Each place's range of rents, against the budget.
import {
  commuteRemark,
  groupLabel,
  MARKET_LEGEND,
  type MarketGroup,
  type MarketReportFacts,
  marketRemarks,
} from '@ziroom/analysis';
import { joinPresent } from '@ziroom/detail-parser';
import { roundStep } from './canvas.ts';
import { pageFooter, pageHeader, toDocument, warningList } from './document.ts';
import { type Content, html, type Markup, rounded } from './markup.ts';
import type { Provenance } from './page-facts.ts';

export interface MarketFacts extends Omit<MarketReportFacts, 'groupsUnread'>, Provenance {
  readonly isPartial: boolean;
}

interface Scale {
  readonly ticks: readonly number[];
  /** As a percentage of the width. */
  place(rent: number): number;
}

function scaleFor({ groups, budget }: MarketFacts): Scale {
  const rents = groups.flatMap(({ min, p25, median, p75 }) => [min, p25, median, p75]);
  const top = 1.08 * Math.max(100, budget ?? 0, ...rents.map((rent) => rent ?? 0));
  const step = roundStep(top / 2.5);
  return {
    ticks: Array.from({ length: Math.ceil((0.95 * top) / step) }, (_, index) => index * step),
    place: (rent) => rounded((100 * rent) / top),
  };
}

function budgetMarks(budget: number | undefined, { place }: Scale): Content {
  const x = `${place(budget ?? 0)}%`;
  return (
    budget &&
    html`<rect class="affordable" width="${x}" height="22"/><line class="budget" x1="${x}" x2="${x}" y2="22"/>`
  );
}

/** A figure that is unknown is not drawn. */
function rangeBar(group: MarketGroup, budget: number | undefined, scale: Scale): Markup {
  const [min, low, median, high] = [group.min, group.p25, group.median, group.p75].map((rent) =>
    rent === null ? undefined : scale.place(rent),
  );
  const whisker =
    min && low && html`<line class="whisker" x1="${min}%" x2="${low}%" y1="11" y2="11"/>`;
  const box =
    low &&
    high &&
    html`<rect class="box" x="${low}%" width="${rounded(high - low)}%" y="5" height="12" rx="3"/>`;
  const middle =
    median && html`<line class="median" x1="${median}%" x2="${median}%" y1="2" y2="20"/>`;
  return html`<svg class="range" aria-hidden="true">${budgetMarks(budget, scale)}${whisker}${box}${middle}</svg>`;
}

function figuresOf({ listings, min, p25, p75, within_budget, minutes }: MarketGroup): string {
  return joinPresent([
    listings === null ? '套数未知' : `共 ${listings} 套`,
    typeof within_budget === 'number' ? `预算内 ${within_budget} 套` : '',
    min === null ? '' : `最低 ${min}`,
    p25 === null || p75 === null ? '' : `中间一半在 ${p25}–${p75}`,
    minutes === undefined ? '' : `通勤 ${minutes} 分钟`,
  ]);
}

export function marketPage(facts: MarketFacts): string {
  const { city, rentalType, budget, fee, groups } = facts;
  const highestRent = fee?.max_rent ?? budget;
  const scale = scaleFor(facts);
  const title = `${city}${rentalType}的租金行情`;
  const ticks = scale.ticks.map(
    (tick) =>
      html`<text x="${scale.place(tick)}%" y="14" text-anchor="${tick ? 'middle' : 'start'}">${tick}</text>`,
  );
  const rows = groups.map(
    (
      group,
    ) => html`<li><p><b>${groupLabel(group)}</b>${group.median && html`<span>中位数 <b>${group.median}</b> 元</span>`}</p>
${rangeBar(group, highestRent, scale)}<p class="quiet">${figuresOf(group)}</p></li>`,
  );
  const unread = facts.isPartial ? ['有些地点没有读到，不在图上。这不代表那里没有房源。'] : [];
  const body = html`${pageHeader(title, budget ? `预算 ${budget} 元/月${fee ? '，含服务费' : ''}` : '', facts)}
<main>
${warningList([...unread, ...marketRemarks(facts)])}
<section class="panel">
<div class="heading"><h2>各处的月租</h2><p class="quiet">细线从最低价起，色块是中间一半的房源，竖线是中位数。${budget && '绿色是预算以内。'}</p></div>
<svg class="range" aria-hidden="true">${ticks}</svg>
<ul class="ranges">${rows}</ul>
</section>
</main>
${pageFooter([MARKET_LEGEND, groups.some(({ minutes }) => minutes !== undefined) && commuteRemark(facts.commuteModes)])}`;
  return toDocument(title, body);
}
