import type { Point } from '@ziroom/analysis';
import { Route } from '@ziroom/view';
import type { JSX } from 'preact';
import { FailureNotice, useCall } from '../shell/index.ts';
import { cityOfLink, type Destination, workplacesFor } from './present-search.ts';

interface RoutesProps {
  readonly url: string;
  /** Where the room is, in GCJ-02. */
  readonly from: (Point & { readonly name: string }) | undefined;
}

interface RouteToProps extends RoutesProps {
  readonly destination: Destination;
  /** The last route says how the times were estimated. */
  readonly isLast: boolean;
}

function RouteTo({ url, from, destination, isLast }: RouteToProps): JSX.Element {
  const { to, mode } = destination;
  const city = cityOfLink(url) ?? '';
  const commutes = useCall('getCommute', { city, to: [to], from: [url], mode });
  const place = useCall('findWorkplace', { city, place: to }).value;
  const journey = commutes.value?.journeys?.[0];
  if (commutes.error) {
    return <FailureNotice title="没能算出路线" error={commutes.error} onRetry={commutes.retry} />;
  }
  if (!journey) {
    return <p class="shell-waiting">正在算路线…</p>;
  }
  const label = journey.name ?? place?.name ?? to;
  const { minutes, changes, route, reason } = journey;
  return (
    <>
      <Route
        workplace={{ label, name: destination.name, point: place?.point }}
        commute={{ to, mode, minutes, changes, route: route ?? reason }}
        from={from}
      />
      {isLast && <p class="shell-quiet">{commutes.value?.note}</p>}
    </>
  );
}

/** The way from a room to each workplace of the present search. */
export function Routes(props: RoutesProps): JSX.Element {
  const workplaces = workplacesFor(props.url);
  if (workplaces.length === 0) {
    return <p class="shell-quiet">在找房页填上这个城市的上班地点，这里就会列出路线。</p>;
  }
  return (
    <>
      {workplaces.map((destination, index) => (
        <RouteTo
          key={JSON.stringify(destination)}
          {...props}
          destination={destination}
          isLast={index === workplaces.length - 1}
        />
      ))}
    </>
  );
}
