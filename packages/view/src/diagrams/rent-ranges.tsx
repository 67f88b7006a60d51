// Each place's range of rents, on one scale with the budget.
import { groupLabel, type MarketGroup } from '@ziroom/analysis';
import { joinPresent } from '@ziroom/detail-parser';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { rounded } from './geometry.ts';

/** A rent, to a percentage of the width. */
type Scale = ScaleLinear<number, number>;

/** The label of a tick further right than this would stick out. */
const LAST_TICK_PERCENT = 95;

function knownRents({ min, p25, median, p75 }: MarketGroup): number[] {
  return [min, p25, median, p75].filter((rent) => rent !== null);
}

function percent(value: number): string {
  return `${rounded(value)}%`;
}

interface RangeBarProps {
  readonly group: MarketGroup;
  readonly highestRent?: number;
  readonly scale: Scale;
}

/** A figure that is unknown is not drawn. */
function RangeBar({ group, highestRent, scale }: RangeBarProps): JSX.Element {
  const { min, p25, median, p75 } = group;
  const at = (rent: number): string => percent(scale(rent));
  const isBeyondBudget = group.within_budget === 0;
  return (
    <svg class="range" aria-hidden="true">
      {highestRent && !isBeyondBudget && (
        <rect class="affordable" width={at(highestRent)} height="22" />
      )}
      {highestRent && <line class="budget" x1={at(highestRent)} x2={at(highestRent)} y2="22" />}
      {min !== null && <circle class="lowest" cx={at(min)} cy="11" r="2.5" />}
      {min !== null && p25 !== null && (
        <line class="whisker" x1={at(min)} x2={at(p25)} y1="11" y2="11" />
      )}
      {p25 !== null && p75 !== null && (
        <rect class="box" x={at(p25)} width={at(p75 - p25)} y="5" height="12" rx="3" />
      )}
      {median !== null && <line class="median" x1={at(median)} x2={at(median)} y1="2" y2="20" />}
    </svg>
  );
}

function figuresOf(group: MarketGroup): string {
  const { listings, min, p25, p75, within_budget, minutes, exact } = group;
  const commute = minutes === undefined ? '' : `通勤 ${minutes} 分钟`;
  if (listings === 0) {
    return joinPresent([exact ? '没有符合条件的房源' : '读到的部分里没有符合条件的房源', commute]);
  }
  return joinPresent([
    listings === null ? '套数未知' : `共 ${listings} 套`,
    typeof within_budget === 'number' ? `预算内 ${within_budget} 套` : '',
    knownRents(group).length === 0 ? '租金未能读出' : '',
    min === null ? '' : `最低 ${min}`,
    p25 === null || p75 === null ? '' : `中间一半在 ${p25}–${p75}`,
    commute,
  ]);
}

interface RentRangesProps {
  readonly groups: readonly MarketGroup[];
  /** The highest rent that is within the budget. */
  readonly highestRent?: number;
}

export function RentRanges({ groups, highestRent }: RentRangesProps): JSX.Element {
  const top = 1.08 * Math.max(100, highestRent ?? 0, ...groups.flatMap(knownRents));
  const scale = scaleLinear([0, top], [0, 100]);
  const ticks = scale.ticks(4).filter((tick) => scale(tick) <= LAST_TICK_PERCENT);
  return (
    <section class="panel">
      <div class="heading">
        <h2>各处的月租</h2>
        <p class="quiet">
          细线从最低价起，色块是中间一半的房源，竖线是中位数。{highestRent && '绿色是预算以内。'}
        </p>
      </div>
      <svg class="range" aria-hidden="true">
        {ticks.map((tick) => (
          <text key={tick} x={percent(scale(tick))} y="14" text-anchor={tick ? 'middle' : 'start'}>
            {tick}
          </text>
        ))}
      </svg>
      <ul class="ranges">
        {groups.map((group, index) => (
          <li key={index}>
            <p>
              <b>{groupLabel(group)}</b>
              {group.median !== null && (
                <span>
                  中位数 <b>{group.median}</b> 元
                </span>
              )}
            </p>
            {knownRents(group).length > 0 && (
              <RangeBar group={group} highestRent={highestRent} scale={scale} />
            )}
            <p class="quiet">{figuresOf(group)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
