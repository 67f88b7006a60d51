// One home: its photos, what it really costs, its facts, and what to beware of.
import { markPhrase, roommatesPhrase, roomPhrase, traitPhrases } from '@ziroom/analysis';
import {
  amapMarkerUrl,
  dueAtSigningPhrase,
  floorPhrase,
  joinPresent,
  labelPhrase,
  metroPhrase,
  rentPhrase,
  yuanPhrase,
} from '@ziroom/detail-parser';
import { warningList } from './document.ts';
import { type Content, html, type Markup, outLink } from './markup.ts';
import {
  cardIdOf,
  type NumberedHome,
  nameOf,
  type Photo,
  type ShownHome,
  type Workplace,
} from './page-facts.ts';
import { commuteBlock } from './route.ts';

const MOST_TAGS = 6;

function photoFigure({ kind, type, base64 }: Photo, index: number): Markup {
  const isPlan = kind === 'floor_plan';
  const image = html`<img src="data:${type};base64,${base64}" alt="${isPlan ? '户型图' : `照片 ${index + 1}`}">`;
  return html`<figure class="${kind}">${image}${isPlan && html`<figcaption aria-hidden="true">户型图</figcaption>`}</figure>`;
}

function photoStrip({ photos, number }: NumberedHome): Content {
  const strip = html`<div class="photos" tabindex="0" role="group" aria-label="${number} 号的照片">${photos.map(photoFigure)}</div>`;
  return photos.length > 0 && strip;
}

/** A list rent is never passed off as the real cost. */
function costLines(home: ShownHome): Markup {
  const payment = home.payments.find(({ plan }) => plan === home.plan);
  if (typeof home.monthly_total === 'number' && payment && home.rent_unit !== 'day') {
    return html`<div><p class="cost"><strong>${home.monthly_total}</strong> <b>元/月</b> 每月实付</p>
<p class="quiet">${payment.plan}：租金 ${payment.rent} + 服务费 ${payment.service}</p></div>`;
  }
  const unit = home.rent_unit && { month: '/月', day: '/天' }[home.rent_unit];
  const rent = home.rent
    ? html`<strong>${home.rent}</strong> <b>元${unit}</b> ${home.isApartment ? '起' : '标价'}`
    : html`<b>租金未能读出</b>`;
  return html`<div><p class="cost">${rent}</p><p class="quiet">服务费另计，每月实付未知，请以页面为准。</p></div>`;
}

function signingFact(home: ShownHome): string {
  const payment = home.payments.find(({ plan }) => plan === home.plan);
  if (payment?.due_at_signing === undefined) {
    return '';
  }
  const deposit = payment.due_at_signing && payment.deposit ? `（含押金 ${payment.deposit}）` : '';
  return dueAtSigningPhrase(payment) + deposit;
}

function fairRentFact({ fair_rent, rent }: ShownHome): Content {
  if (!fair_rent) {
    return '';
  }
  const { estimate, low, high } = fair_rent;
  const figures = `${yuanPhrase(estimate)}（${low}–${high}）`;
  if (!rent) {
    return figures;
  }
  if (rent < low) {
    return html`${figures}<b class="good">标价偏低</b>`;
  }
  return rent > high ? html`${figures}<b class="dear">标价偏高</b>` : `${figures}标价合理`;
}

function factList(home: ShownHome): Markup {
  const facts: [string, Content][] = [
    ['签约时应付', signingFact(home)],
    ['优惠价', home.promo_rent ? `${rentPhrase(home.promo_rent, home.rent_unit)}（最好情况）` : ''],
    ['合理租金', fairRentFact(home)],
    ['房间', roomPhrase(home)],
    ['楼层', floorPhrase(home)],
    ['地铁', metroPhrase(home.metro)],
    ['室友', roommatesPhrase(home)],
    ['入住', joinPresent([home.status, home.available, labelPhrase(home.lease)])],
  ];
  const rows = facts.map(([label, fact]) => fact && html`<dt>${label}</dt><dd>${fact}</dd>`);
  return html`<dl class="facts">${rows}</dl>`;
}

function chips({ tags }: ShownHome, honours: readonly string[]): Content {
  const items = [
    ...honours.map((honour) => html`<li class="best">${honour}</li>`),
    ...tags.slice(0, MOST_TAGS).map((tag) => html`<li>${labelPhrase(tag)}</li>`),
  ];
  return items.length > 0 && html`<ul class="chips">${items}</ul>`;
}

/** `honours` say in what it is the best of the page. */
export function homeCard(
  home: NumberedHome,
  workplaces: readonly Workplace[],
  honours: readonly string[],
): Markup {
  const { number, url, mark = 'none', note, coordinates_gcj02: position } = home;
  const name = nameOf(home);
  const restOfTitle = home.title
    .split('·')
    .filter((part) => part !== name)
    .join('·');
  const subtitle = joinPresent([home.district, restOfTitle], ' · ');
  return html`<article class="card" id="${cardIdOf(home)}" data-home="${number}" data-url="${url}" tabindex="-1">
${photoStrip(home)}
<div class="body">
<div class="title"><span class="number">${number}</span><div><h3>${name}</h3><p class="quiet">${subtitle}</p></div></div>
${costLines(home)}
${chips(home, honours)}
${factList(home)}
${workplaces.map((workplace, index) => commuteBlock(home, workplace, index))}
<p class="mark" data-mark="${mark}"><b>${markPhrase(home.mark)}</b> <span>${note}</span></p>
${warningList([...home.drawbacks.map(({ text }) => text), ...traitPhrases(home), ...home.warnings])}
<div class="actions">${outLink('在自如查看', url, 'button main')}${outLink('高德地图', position && amapMarkerUrl([{ ...position, name }]), 'button')}</div>
<p class="address quiet">${url}</p>
</div>
</article>`;
}
