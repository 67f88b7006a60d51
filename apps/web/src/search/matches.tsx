import { ROOM_ORDERS, type RoomOrder } from '@ziroom/analysis';
import type { ComponentChildren, JSX } from 'preact';
import { Button, useCall } from '../shell/index.ts';
import { refinement, setView, view } from '../state/search.ts';
import { VIEWS, type View } from '../state/search-address.ts';
import { isWhole } from '../state/search-matches.ts';
import { Chip } from './chip.tsx';
import { adjust, type ControlsProps, toggleStation } from './controls.tsx';
import { MatchCards } from './match-cards.tsx';
import { MetroPanel, PlotPanel, PointedRoom } from './match-diagrams.tsx';
import { countPhrase } from './phrases.ts';
import { hasDiagramsBeside } from './screen.ts';

const VIEW_NAMES: Readonly<Record<View, string>> = {
  cards: '列表',
  metro: '地铁图',
  plot: '散点图',
};

const ORDER_NAMES: Readonly<Record<RoomOrder, string>> = {
  rent: '租金最低',
  commute: '通勤最短',
  area: '面积最大',
  rent_per_sqm: '每平米最便宜',
  metro_distance: '离地铁最近',
};

function ChosenStations(): JSX.Element | null {
  const { stations = [] } = refinement.value;
  if (stations.length === 0) {
    return null;
  }
  return (
    <div class="search-chips search-stations">
      只看
      {stations.map((station) => (
        <Button
          key={station}
          aria-label={`不再只看${station}`}
          onClick={() => toggleStation(station)}
        >
          {station} ×
        </Button>
      ))}
    </div>
  );
}

interface MatchesProps extends ControlsProps {
  /** Goes after the last card. */
  readonly children: ComponentChildren;
}

/** Every match: as cards, on the metro diagram and on the plot. */
export function Matches({ set, refined, children }: MatchesProps): JSX.Element {
  const metro = useCall('getMetroMap', { city: set.city });
  const shows = (diagram: View): boolean =>
    view.value === diagram || (view.value === 'cards' && hasDiagramsBeside.value);
  return (
    <section class="search-matches" aria-labelledby="search-matches-title">
      <div class="search-heading">
        <h2 id="search-matches-title" tabIndex={-1}>
          {countPhrase(refined.matches.length, isWhole.value)}
        </h2>
        <div class="search-arrange">
          <fieldset class="search-views" aria-label="显示方式">
            {VIEWS.map((each) => (
              <Chip
                key={each}
                group="view"
                label={VIEW_NAMES[each]}
                checked={view.value === each}
                onChange={() => setView(each)}
              />
            ))}
          </fieldset>
          <select
            aria-label="排序"
            value={refinement.value.order ?? 'rent'}
            onChange={(event) => adjust({ order: event.currentTarget.value as RoomOrder })}
          >
            {ROOM_ORDERS.map((order) => (
              <option key={order} value={order}>
                {ORDER_NAMES[order]}
              </option>
            ))}
          </select>
        </div>
      </div>
      <div class="search-linked" data-view={view.value}>
        {(shows('metro') || shows('plot')) && (
          <div class="search-diagrams">
            {shows('metro') && <MetroPanel set={set} refined={refined} metro={metro} />}
            {shows('plot') && <PlotPanel refined={refined} />}
          </div>
        )}
        <div class="search-column">
          <ChosenStations />
          {view.value === 'plot' && <PointedRoom refined={refined} />}
          {refined.matches.length > 0 && <MatchCards rooms={refined.matches} />}
          {children}
        </div>
      </div>
    </section>
  );
}
