import type { FairRent } from '@ziroom/analysis';
import { stationPhrase } from '@ziroom/detail-parser';
import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { Button, FailureNotice, useCall } from '../shell/index.ts';

interface EstimateProps {
  readonly fair: FairRent;
  readonly rent: number | null | undefined;
}

function Verdict({ fair, rent }: { readonly fair: FairRent; readonly rent: number }): JSX.Element {
  if (rent < fair.low) {
    return <span class="shell-badge shell-badge-good">标价偏低</span>;
  }
  if (rent > fair.high) {
    return <span class="shell-badge shell-badge-warn">标价偏高</span>;
  }
  return <span class="shell-badge">标价合理</span>;
}

/** The usual range as a band, and this room's rent as a dot. The text beside it says the same. */
function RangeBar({ fair, rent }: { readonly fair: FairRent; readonly rent: number }): JSX.Element {
  const { low, high } = fair;
  const place = scaleLinear([Math.min(low, rent), Math.max(high, rent)], [15, 85]);
  const at = (yuan: number): string => `${place(yuan)}%`;
  return (
    <svg class="room-range" aria-hidden="true">
      <rect class="room-range-track" y="26" width="100%" height="8" rx="4" />
      <rect
        class="room-range-band"
        x={at(low)}
        y="26"
        width={`${place(high) - place(low)}%`}
        height="8"
        rx="4"
      />
      <circle cx={at(rent)} cy="30" r="8" />
      <text class="room-range-own" x={at(rent)} y="14">
        这套 {rent}
      </text>
      <text x={at(low)} y="54">
        {low}
      </text>
      <text x={at(high)} y="54">
        {high}
      </text>
    </svg>
  );
}

function Estimate({ fair, rent }: EstimateProps): JSX.Element {
  const { estimate, low, high, comparables, borrowed_from } = fair;
  const borrowed = borrowed_from && `，算上了邻近的${borrowed_from.map(stationPhrase).join('、')}`;
  return (
    <>
      <p class="shell-heading">
        <strong>估价 {estimate} 元/月</strong>
        {rent ? <Verdict fair={fair} rent={rent} /> : null}
      </p>
      {rent ? <RangeBar fair={fair} rent={rent} /> : null}
      <p>
        参考区间 {low}–{high} 元，按附近 {comparables} 套同类房源推算{borrowed}。
      </p>
      <p class="shell-quiet">
        条件相近的房源约八成落在这个区间。装修、采光、噪音的差别没有算进去。
      </p>
    </>
  );
}

/** It takes several page loads, so it is asked for once the rest of the room is on show. */
export function FairRentOf({ url }: { readonly url: string }): JSX.Element {
  const { value, error, loading, retry } = useCall('getListing', { url, appraise: true });
  if (error) {
    return <FailureNotice title="没能估出合理租金" error={error} onRetry={retry} />;
  }
  if (loading || !value) {
    return <p class="shell-waiting">正在和附近的房源比价…</p>;
  }
  const { fair_rent, rent } = value.listing;
  return (
    <>
      {fair_rent ? (
        <Estimate fair={fair_rent} rent={rent} />
      ) : (
        <p>这套房估不出合理租金：它按天计租、没写地铁站，或者没读到足够的同类房源。</p>
      )}
      <p class="shell-quiet">{value.warnings?.join('')}</p>
      {!fair_rent && <Button onClick={retry}>再估一次</Button>}
    </>
  );
}
