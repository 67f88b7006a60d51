// The words under the map.
import type { MetroMap, StationSummary } from '@ziroom/analysis';
import { LineBadge, METRO_CREDIT } from '@ziroom/view';
import { sumBy, uniqBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShownStation } from './map-layout.ts';

export type MapPurpose = 'filter' | 'workplace';

const INVITATIONS: Record<MapPurpose, string> = {
  filter: '点一个车站，只看那里的房源；再点一次取消。放大能看到更多车站。',
  workplace: '点一个车站，把它设为上班地点。放大能看到更多站名。',
};

function roomsPhrase({ summary, isChosen }: ShownStation): string {
  if (!summary) {
    return isChosen ? '已选，当前结果里没有这一站的房源' : '当前结果里没有这一站的房源';
  }
  const { count, median_rent, least_rent } = summary;
  const rents = median_rent === null ? '' : `，月租中位数 ${median_rent} 元，最低 ${least_rent} 元`;
  return `${isChosen ? '已选，' : ''}${count} 套${rents}`;
}

interface StationReadoutProps {
  readonly station?: ShownStation;
  readonly purpose: MapPurpose;
}

export function StationReadout({ station, purpose }: StationReadoutProps): JSX.Element {
  return (
    <p class="diagrams-readout" aria-live="polite">
      {station ? (
        <span>
          <b>{station.name}</b>（{station.lines.join('、')}）
          {purpose === 'filter' && roomsPhrase(station)}
        </span>
      ) : (
        <span class="diagrams-hint">{INVITATIONS[purpose]}</span>
      )}
    </p>
  );
}

interface MapCaptionProps {
  readonly map: MetroMap;
  readonly summaries: readonly StationSummary[];
  readonly hasWorkplaces: boolean;
}

export function MapCaption({ map, summaries, hasWorkplaces }: MapCaptionProps): JSX.Element {
  const names = useMemo(() => new Set(map.stations.map(({ name }) => name)), [map]);
  const legend = useMemo(
    () =>
      uniqBy(map.routes, ({ line }) => line)
        .sort((a, b) => a.line.localeCompare(b.line, 'zh', { numeric: true }))
        .map(({ line, colour }) => <LineBadge key={line} line={line} colour={colour} />),
    [map],
  );
  const offMap = sumBy(summaries, ({ station, count }) => (names.has(station) ? 0 : count));
  return (
    <figcaption class="diagrams-caption">
      <p>
        {summaries.length > 0 && '标签上是月租中位数和套数。'}
        {hasWorkplaces && '◆ 是上班地点。'}
        {offMap > 0 && `另有 ${offMap} 套的车站不在地铁数据里，不在图上。`}
        示意图，不含街道。{METRO_CREDIT}。
      </p>
      <details>
        <summary>线路颜色</summary>
        <p class="legend">{legend}</p>
      </details>
    </figcaption>
  );
}
