// Up to thirty homes on one page, which needs nothing outside itself.
import { commuteRemark, FAIR_RENT_NOTE, leftOutPhrase, onUsablePlans } from '@ziroom/analysis';
import { joinPresent, SIGNING_ASSUMPTION } from '@ziroom/detail-parser';
import { homeCard } from './card.ts';
import { comparisonTable } from './comparison-table.ts';
import { costPlot } from './cost-plot.ts';
import { pageFooter, pageHeader, toDocument, warningList } from './document.ts';
import { type Content, html, type Markup, outLink } from './markup.ts';
import {
  AREA,
  bestOf,
  COMMUTE,
  COST,
  isKnown,
  RENT_SHARE,
  type Score,
  sortedBy,
  valueScoreFor,
} from './measures.ts';
import { metroDiagram } from './metro-diagram.ts';
import type { NumberedHome, SharePageFacts } from './page-facts.ts';
import { PAGE_SCRIPT } from './page-script.ts';

interface Ordering {
  readonly label: string;
  /** For the card of the home that comes first. */
  readonly honour: string;
  readonly score: Score;
}

/** More cards than this are too long a way to the overview, which then comes first. */
const FEW_HOMES = 6;

function orderingsFor(homes: readonly NumberedHome[]): Ordering[] {
  const value = valueScoreFor(homes);
  return [
    { label: '花费', honour: '每月实付最低', score: COST },
    { label: '面积', honour: '面积最大', score: AREA },
    { label: '通勤', honour: '通勤最短', score: COMMUTE },
    {
      label: '性价比',
      honour: value === RENT_SHARE ? '比估价最划算' : '每平米最便宜',
      score: value,
    },
  ].filter(({ score }) => homes.map(score).some(isKnown));
}

/** Each button holds its whole order, so the script compares nothing. */
function sortButtons(homes: readonly NumberedHome[], orderings: readonly Ordering[]): Content {
  const numbers = (sorted: readonly NumberedHome[]): string =>
    sorted.map(({ number }) => number).join();
  const buttons = orderings.map(
    ({ label, score }) =>
      html`<button type="button" aria-pressed="false" data-order="${numbers(sortedBy(homes, score))}">${label}</button>`,
  );
  const asGiven = html`<button type="button" aria-pressed="true" data-order="${numbers(homes)}">编号</button>`;
  return (
    homes.length > 1 &&
    html`<div class="sorts" role="group" aria-label="排序" hidden>${asGiven}${buttons}</div>`
  );
}

function cardList(facts: SharePageFacts, homes: readonly NumberedHome[]): Markup {
  const orderings = orderingsFor(homes);
  const honoursOf = (home: NumberedHome): string[] =>
    orderings
      .filter(({ score }) => bestOf(homes, score).includes(home))
      .map(({ honour }) => honour);
  return html`<section><div class="list-top"><h2>房源</h2>${sortButtons(homes, orderings)}</div>
<div class="cards">${homes.map((home) => homeCard(home, facts.workplaces, honoursOf(home)))}</div></section>`;
}

function rangePhrase(name: string, scores: readonly ReturnType<Score>[], unit: string): string {
  const known = scores.filter(isKnown);
  if (known.length === 0) {
    return '';
  }
  const ends = new Set([Math.min(...known), Math.max(...known)]);
  return `${name} ${[...ends].join('–')} ${unit}`;
}

function unreadWarnings({ unread }: SharePageFacts): Content[] {
  return unread.map(({ url, code }) => {
    const which = url ? outLink('这套房源', url) : '有一个链接';
    return html`${which}未列入：${leftOutPhrase(code)}。`;
  });
}

export function listingsPage(facts: SharePageFacts): string {
  const homes = facts.homes.map((home, index) => ({
    ...onUsablePlans(home),
    number: index + 1,
    note: facts.includesNotes ? home.note : undefined,
  }));
  const title = `${homes.length} 套自如房源`;
  const summary = joinPresent([
    rangePhrase('每月实付', homes.map(COST), '元'),
    rangePhrase('通勤', homes.map(COMMUTE), '分钟'),
  ]);
  const figures = [metroDiagram(facts, homes), costPlot(homes)].filter(Boolean);
  const overview = figures.length > 0 && html`<div class="figures">${figures}</div>`;
  const cards = homes.length > 0 && cardList(facts, homes);
  const table = homes.length > 1 && comparisonTable(homes, facts);
  const sections = homes.length > FEW_HOMES ? [overview, table, cards] : [cards, overview, table];
  const body = html`${pageHeader(title, summary, facts)}
<main>
${warningList([...facts.notes, ...unreadWarnings(facts)])}
${sections}
</main>
${pageFooter([
  '每月实付是租金加服务费，不含页面未列出的费用。',
  homes.some((home) => home.due_at_signing) && SIGNING_ASSUMPTION,
  homes.some((home) => home.fair_rent) && `合理租金：${FAIR_RENT_NOTE}`,
  facts.workplaces.length > 0 && commuteRemark(homes[0]?.commutes?.map(({ mode }) => mode)),
])}`;
  return toDocument(facts.isInvented ? `${title}（虚构）` : title, body, PAGE_SCRIPT);
}
