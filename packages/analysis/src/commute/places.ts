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
import { findStation } from './station-names.ts';
import { LONGEST_WALK_KM } from './time-model.ts';
import { readCoordinates } from './typed-coordinates.ts';

/** From the nearest station. */
const EDGE_OF_CITY_KM = 30;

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

export function isInCity(network: MetroNetwork, point: Point): boolean {
  return stationsWithin(network.stations, point, EDGE_OF_CITY_KM).length > 0;
}

export function nearestStation(network: MetroNetwork, point: Point): NearStation | undefined {
  return stationsWithin(network.stations, point, Infinity)[0];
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
  const coordinates = readCoordinates(text);
  if (coordinates) {
    return coordinates.andThen((point) => placeAtCoordinates(network, point));
  }
  const station = findStation(network, text);
  if (!station) {
    return err({ code: 'not_a_station', name: text, nearest: [] });
  }
  return ok(placeAtStation(network, station));
}
