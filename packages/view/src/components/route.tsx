// A commute, with its lines in their own colours.
import {
  type CommuteEntry,
  commuteTimePhrase,
  type JourneyLeg,
  type JourneyResult,
  type Point,
} from '@ziroom/analysis';
import { amapRouteUrl } from '@ziroom/detail-parser';
import type { VNode } from 'preact';
import { type Workplace, workplacePhrase } from '../page-facts.ts';
import { OutLink } from './out-link.tsx';

/** Above this relative luminance, black has more contrast than white. */
const PALE = 0.179;

const AMAP_WAYS = { metro: 'bus', bike_metro: 'bus', bike: 'ride', walk: 'walk' } as const;

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => ((Number.parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

interface LineBadgeProps {
  readonly line: string;
  readonly colour: string;
}

/** The policy allows no `style` attribute, so the colour is a drawing behind the text. */
export function LineBadge({ line, colour }: LineBadgeProps): VNode {
  return (
    <span class={luminance(colour) > PALE ? 'line on-pale' : 'line'}>
      <svg aria-hidden="true">
        <rect width="100%" height="100%" rx="5" fill={colour} />
      </svg>
      {line}
    </span>
  );
}

function Leg({ leg, isChange }: { readonly leg: JourneyLeg; readonly isChange: boolean }): VNode {
  if (leg.kind !== 'ride') {
    return <li>{`${leg.kind === 'bike' ? '骑车' : '步行'} ${leg.minutes} 分`}</li>;
  }
  return (
    <>
      {!isChange && <li>{leg.from}</li>}
      <li>
        <LineBadge line={leg.line} colour={leg.colour} />
      </li>
      <li>{leg.to}</li>
    </>
  );
}

export interface RouteProps {
  readonly workplace: Workplace;
  readonly commute: CommuteEntry | undefined;
  /** Without it, the commute's own `route` is shown as text. */
  readonly journey?: JourneyResult;
  /** The home, in GCJ-02. With the workplace's point, it gives a link to Amap's directions. */
  readonly from?: Point & { readonly name: string };
}

export function Route({ workplace, commute, journey, from }: RouteProps): VNode {
  const to = workplace.point && { ...workplace.point, name: workplace.label };
  const directions = from && to && amapRouteUrl(from, to, AMAP_WAYS[commute?.mode ?? 'metro']);
  const legs = journey?.kind === 'journey' ? journey.legs : [];
  return (
    <div class="commute">
      <p>
        <span>
          {workplacePhrase(workplace)} <b>{commute ? commuteTimePhrase(commute) : '未能估算'}</b>
        </span>
        <OutLink url={directions}>导航</OutLink>
      </p>
      {legs.length > 0 && (
        <ol class="route">
          {legs.map((leg, index) => (
            <Leg key={index} leg={leg} isChange={legs[index - 1]?.kind === 'ride'} />
          ))}
        </ol>
      )}
      {legs.length === 0 && commute?.route && <p class="route">{commute.route}</p>}
    </div>
  );
}
