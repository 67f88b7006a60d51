import { signal } from '@preact/signals';
import { summariseStations } from '@ziroom/analysis';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ValueOf } from '../api/index.ts';
import { MetroMap } from '../diagrams/metro-map.tsx';
import { RoomPlot } from '../diagrams/room-plot.tsx';
import { FailureNotice } from '../shell/index.ts';
import type { CallState } from '../shell/use-call.ts';
import { refinement } from '../state/search.ts';
import { highlighted } from '../state/search-matches.ts';
import { type ControlsProps, toggleStation } from './controls.tsx';
import { openRoom, ResultCard } from './result-card.tsx';

interface MetroPanelProps extends ControlsProps {
  readonly metro: CallState<ValueOf<'getMetroMap'>>;
}

export function MetroPanel({ set, refined, metro }: MetroPanelProps): JSX.Element {
  const stations = useMemo(() => summariseStations(refined.atAnyStation), [refined]);
  const workplaces = useMemo(
    () => set.workplaces.map(({ name, point }) => ({ label: name, point })),
    [JSON.stringify(set.workplaces)],
  );
  return (
    <div class="search-diagram">
      <h3>各地铁站的房源</h3>
      {metro.error && (
        <FailureNotice title="没能取得地铁线路图" error={metro.error} onRetry={metro.retry} />
      )}
      {metro.value && (
        <MetroMap
          map={metro.value}
          workplaces={workplaces}
          stations={stations}
          chosenStations={refinement.value.stations}
          highlighted={highlighted.value}
          onPickStation={toggleStation}
        />
      )}
    </div>
  );
}

/** The `url` of the room that was last pointed at on the plot. */
const lastPointed = signal<string | undefined>(undefined);

/** That room's card, since its place in the list may be far down. */
export function PointedRoom({ refined }: Pick<ControlsProps, 'refined'>): JSX.Element | null {
  const pointedUrl = lastPointed.value;
  const room = refined.matches.find(({ url }) => url === pointedUrl);
  if (!room) {
    return null;
  }
  return (
    <div class="search-pointed">
      <p class="shell-label">图上指着的这套</p>
      <ResultCard key={room.url} room={room} />
    </div>
  );
}

export function PlotPanel({ refined }: Pick<ControlsProps, 'refined'>): JSX.Element {
  return (
    <div class="search-diagram">
      <h3>租金与通勤</h3>
      <RoomPlot
        rooms={refined.matches}
        picks={refined.picks}
        highlighted={highlighted.value}
        onHighlight={(room) => {
          highlighted.value = room;
          lastPointed.value = room?.url ?? lastPointed.value;
        }}
        onOpen={openRoom}
      />
    </div>
  );
}
