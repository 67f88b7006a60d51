import type { Refined, Refinement } from '@ziroom/analysis';
import type { RoomSet } from '@ziroom/driver';
import { union } from 'es-toolkit';
import type { JSX } from 'preact';
import { Button } from '../shell/index.ts';
import { refinement, setRefinement } from '../state/search.ts';
import { Chip, toggled } from './chip.tsx';
import { Sliders } from './sliders.tsx';

const SIDES = ['南', '东', '西', '北'] as const;
const BEDROOMS = [1, 2, 3, 4];

export function adjust(change: Refinement): void {
  setRefinement({ ...refinement.value, ...change });
}

export function toggleStation(station: string): void {
  const stations = toggled(refinement.value.stations ?? [], station);
  adjust({ stations: stations.length > 0 ? stations : undefined });
}

export function countControlsInUse({ order: _, ...controls }: Refinement): number {
  return Object.values(controls).filter((value) => value !== undefined).length;
}

export function releaseControls(): void {
  setRefinement({ order: refinement.value.order });
}

export interface ControlsProps {
  readonly set: RoomSet;
  readonly refined: Refined;
}

function Switches({ counts }: Pick<Refined, 'counts'>): JSX.Element {
  const now = refinement.value;
  const { facing = [], max_bedrooms: most } = now;
  const countsByFacing: Readonly<Record<string, number>> = counts.facing;
  return (
    <>
      <fieldset>
        <legend class="shell-label">朝向</legend>
        <div class="search-chips">
          {union(SIDES, facing).map((side) => (
            <Chip
              key={side}
              label={`朝${side}`}
              checked={facing.includes(side)}
              count={countsByFacing[side]}
              onChange={() => {
                const sides = toggled(facing, side);
                adjust({ facing: sides.length > 0 ? sides : undefined });
              }}
            />
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend class="shell-label">整套最多几居</legend>
        <div class="search-chips">
          {union([undefined, ...BEDROOMS], [most]).map((each) => (
            <Chip
              key={each ?? 0}
              group="bedrooms"
              label={each ? `${each} 居` : '不限'}
              checked={each === most}
              count={each ? counts.max_bedrooms[each] : counts.without.max_bedrooms}
              onChange={() => adjust({ max_bedrooms: each })}
            />
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend class="shell-label">楼层</legend>
        <div class="search-chips">
          <Chip
            label="不要顶层"
            checked={now.exclude_top_floor === true}
            count={counts.exclude_top_floor}
            onChange={(isOn) => adjust({ exclude_top_floor: isOn || undefined })}
          />
          <Chip
            label="不要一层"
            checked={now.exclude_ground_floor === true}
            count={counts.exclude_ground_floor}
            onChange={(isOn) => adjust({ exclude_ground_floor: isOn || undefined })}
          />
        </div>
      </fieldset>
      {(counts.rejected > 0 || now.include_rejected) && (
        <Chip
          label="也显示我排除的"
          checked={now.include_rejected === true}
          count={counts.rejected}
          onChange={(isOn) => adjust({ include_rejected: isOn || undefined })}
        />
      )}
    </>
  );
}

/** The sliders and switches, each with the number of rooms that it leaves. */
export function Controls({ set, refined }: ControlsProps): JSX.Element {
  return (
    <div class="search-controls">
      <Sliders set={set} refined={refined} />
      <Switches counts={refined.counts} />
    </div>
  );
}

export function ReleaseButton(): JSX.Element {
  return (
    <Button kind="quiet" onClick={releaseControls}>
      清除筛选
    </Button>
  );
}
