// A place as people give it: a station's name, or coordinates.
import { type Coordinates, isInChina, tidy, toGcj02 } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { PlaceProblem } from '../messages/commutes.ts';
import {
  type MetroNetwork,
  type NearStation,
  type Point,
  type Station,
  stationsWithin,
} from './network.ts';
import { findStation, nearestStationNames } from './station-names.ts';
import { LONGEST_WALK_KM } from './time-model.ts';

/** From the nearest station. */
const EDGE_OF_CITY_KM = 30;

/** `116.3,40.05`, `116.3 40.05 bd09` or `[116.3, 40.05]`. */
const COORDINATES = /^(?<lng>-?\d+(?:\.\d+)?)[ ,、;]+(?<lat>-?\d+(?:\.\d+)?)[ ,、;]*(?<system>.*)$/;

const SYSTEMS = new Map<string, Coordinates['system']>([
  ['', 'GCJ-02'],
  ['gcj02', 'GCJ-02'],
  ['bd09', 'BD-09'],
  ['bd09ll', 'BD-09'],
  ['wgs84', 'WGS-84'],
]);

export interface MetroPlace {
  readonly point: Point;
  /** Set if the place was given as a station. */
  readonly station?: Station;
  /** The stations at which a ride from or to here may start or end. */
  readonly entrances: readonly NearStation[];
}

export function placeAtStation(network: MetroNetwork, station: Station): MetroPlace {
  return { point: station, station, entrances: network.neighbours.get(station) ?? [] };
}

export function placeAtCoordinates(
  network: MetroNetwork,
  coordinates: Coordinates,
): Result<MetroPlace, PlaceProblem> {
  const { lng, lat } = coordinates;
  if (isInChina({ lng: lat, lat: lng })) {
    return err({ code: 'coordinates_swapped', lng, lat });
  }
  const point = isInChina(coordinates) ? toGcj02(coordinates) : coordinates;
  const inCity = stationsWithin(network.stations, point, EDGE_OF_CITY_KM);
  const [closest] = inCity;
  if (!closest) {
    return err({ code: 'coordinates_far_from_city', city: network.city });
  }
  if (closest.km > LONGEST_WALK_KM) {
    return err({
      code: 'coordinates_far_from_metro',
      station: closest.station.name,
      km: closest.km,
    });
  }
  return ok({ point, entrances: inCity.filter(({ km }) => km <= LONGEST_WALK_KM) });
}

export function readMetroPlace(
  network: MetroNetwork,
  typed: string,
): Result<MetroPlace, PlaceProblem> {
  const text = tidy(typed).replace(/^["'“‘「]|["'”’」]$/g, '');
  const parts = COORDINATES.exec(text.replace(/[[\]()]/g, ' ').trim())?.groups;
  if (parts) {
    const { lng, lat, system: typedSystem = '' } = parts;
    const system = SYSTEMS.get(typedSystem.toLowerCase().replace(/[\s_\p{Pd}]/gu, ''));
    if (!system) {
      return err({ code: 'coordinate_system_unknown', system: typedSystem });
    }
    return placeAtCoordinates(network, { lng: Number(lng), lat: Number(lat), system });
  }
  const station = findStation(network, text);
  if (!station) {
    return err({ code: 'not_a_station', name: text, nearest: nearestStationNames(network, text) });
  }
  return ok(placeAtStation(network, station));
}
