// A journey's route, in Chinese whatever the language, since it is made of the metro's own names.
import type { Journey, JourneyLeg } from './journeys.ts';

type RideLeg = Extract<JourneyLeg, { kind: 'ride' }>;

function describeBoarding(leg: RideLeg, index: number, journey: Journey): string {
  if (journey.legs.slice(0, index).some(({ kind }) => kind === 'ride')) {
    return `${leg.from}换 ${leg.line}`;
  }
  return leg.from === journey.startStation ? leg.line : `${leg.from}乘 ${leg.line}`;
}

/** Such as 步行 6 分 → 13号线 → 知春路换 10号线 → 国贸. */
export function describeRoute(journey: Journey): string {
  const steps = journey.legs.flatMap((leg, index) => {
    if (leg.kind !== 'ride') {
      return [`${leg.kind === 'bike' ? '骑车' : '步行'} ${leg.minutes} 分`];
    }
    const boarding = describeBoarding(leg, index, journey);
    const changesThere = journey.legs[index + 1]?.kind === 'ride';
    return changesThere ? [boarding] : [boarding, leg.to];
  });
  return steps.length > 0 ? steps.join(' → ') : '就在目的地';
}
