export interface Stop {
  station_id: string;
  station_name: string;
  pass?: boolean;
}

export interface FileRoute {
  route_id: string;
  route_ref: string;
  route_name: string;
  route_color: string;
  stations: Stop[];
}

export function readNetwork(file: string) {
  const { features } = JSON.parse(file);
  const points = features.filter(({ geometry }) => geometry.type === 'Point');
  const stations = new Map<string, number[]>(
    points.map(({ properties, geometry }) => [properties.station_name, geometry.coordinates]),
  );
  const repeated: FileRoute[] = features.flatMap(({ properties }) => properties.routes ?? []);
  const routes = [...new Map(repeated.map((route) => [route.route_id, route])).values()];
  return { points, stations, routes, repeated };
}

export function km([lngA, latA]: number[], [lngB, latB]: number[]) {
  return 111.2 * Math.hypot((lngA - lngB) * Math.cos((latA * Math.PI) / 180), latA - latB);
}

/** Rough door-to-door minutes from one station to each that can be reached from it. */
export function minutesFrom({ stations, routes }: ReturnType<typeof readNetwork>, start: string) {
  const runs = routes.flatMap((route) => {
    const names = route.stations.filter(({ pass }) => !pass).map((stop) => stop.station_name);
    return [names, names.toReversed()];
  });
  const best = new Map([[start, 4.5]]);
  for (let changes = 0; changes < 8; changes++) {
    for (const names of runs) {
      let aboard = Infinity;
      for (const [index, name] of names.entries()) {
        if (index > 0) {
          aboard += 1.4 + 0.9 * km(stations.get(names[index - 1]), stations.get(name));
        }
        const arrived = Math.min(aboard, best.get(name) ?? Infinity);
        best.set(name, arrived);
        aboard = Math.min(aboard, arrived + 3.5);
      }
    }
  }
  return best;
}
