// A commute, with its lines in their own colours.
import { commuteTimePhrase, type JourneyLeg } from '@ziroom/analysis';
import { amapRouteUrl } from '@ziroom/detail-parser';
import { html, type Markup, outLink } from './markup.ts';
import { nameOf, type ShownHome, type Workplace, workplacePhrase } from './page-facts.ts';

/** Above this relative luminance, black has more contrast than white. */
const PALE = 0.179;

const AMAP_WAYS = { metro: 'bus', bike_metro: 'bus', bike: 'ride', walk: 'walk' } as const;

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => ((Number.parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The policy allows no `style` attribute, so the colour is a drawing behind the text. */
export function lineBadge({ line, colour }: { line: string; colour: string }): Markup {
  const ground = html`<svg aria-hidden="true"><rect width="100%" height="100%" rx="5" fill="${colour}"/></svg>`;
  return html`<span class="line${luminance(colour) > PALE && ' on-pale'}">${ground}${line}</span>`;
}

function stepsOf(leg: JourneyLeg, index: number, legs: readonly JourneyLeg[]): Markup {
  if (leg.kind !== 'ride') {
    return html`<li>${leg.kind === 'bike' ? '骑车' : '步行'} ${leg.minutes} 分</li>`;
  }
  const isChange = legs[index - 1]?.kind === 'ride';
  return html`${!isChange && html`<li>${leg.from}</li>`}<li>${lineBadge(leg)}</li><li>${leg.to}</li>`;
}

export function commuteBlock(home: ShownHome, workplace: Workplace, index: number): Markup {
  const journey = home.journeys[index];
  const entry = home.commutes?.[index];
  const from = home.coordinates_gcj02 && { ...home.coordinates_gcj02, name: nameOf(home) };
  const to = workplace.point && { ...workplace.point, name: workplace.label };
  const legs = journey?.kind === 'journey' ? journey.legs : [];
  return html`<div class="commute">
<p><span>${workplacePhrase(workplace)} <b>${entry ? commuteTimePhrase(entry) : '未能估算'}</b></span>${outLink('导航', from && to && amapRouteUrl(from, to, AMAP_WAYS[entry?.mode ?? 'metro']))}</p>
${legs.length > 0 && html`<ol class="route">${legs.map(stepsOf)}</ol>`}
</div>`;
}
