import { type DetailOf, testOfRule } from './control-tests.ts';
import type { ControlCounts } from './refined.ts';
import { type Control, type Refinement, RULE_CONTROLS, type RuleControl } from './refinement.ts';
import type { Sifted } from './sift.ts';

const BEDROOMS = [1, 2, 3, 4, 5, 6];

export function countControls(
  sifted: Sifted,
  workplaces: number,
  detailOf: DetailOf,
): ControlCounts {
  const { matches, keptOutBy } = sifted;
  const countWith = (name: RuleControl, setting: Refinement): number => {
    const test = testOfRule(name, setting, detailOf);
    let count = 0;
    for (const room of matches.concat(keptOutBy(name))) {
      count += test(room) === 'pass' ? 1 : 0;
    }
    return count;
  };
  const controls: Control[] = [
    'rent',
    ...Array.from({ length: workplaces }, (_, index) => `minutes_${index}` as const),
    ...RULE_CONTROLS,
    'stations',
    'include_rejected',
  ];
  const without = controls.map((control) => [control, matches.length + keptOutBy(control).length]);
  return {
    without: Object.fromEntries(without),
    exclude_top_floor: countWith('exclude_top_floor', { exclude_top_floor: true }),
    exclude_ground_floor: countWith('exclude_ground_floor', { exclude_ground_floor: true }),
    facing: {
      东: countWith('facing', { facing: ['东'] }),
      南: countWith('facing', { facing: ['南'] }),
      西: countWith('facing', { facing: ['西'] }),
      北: countWith('facing', { facing: ['北'] }),
    },
    max_bedrooms: Object.fromEntries(
      BEDROOMS.map((most) => [most, countWith('max_bedrooms', { max_bedrooms: most })]),
    ),
    rejected:
      keptOutBy('include_rejected').length +
      matches.filter(({ mark }) => mark === 'rejected').length,
  };
}
