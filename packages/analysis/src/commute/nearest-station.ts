import type { Coordinates, Item } from '@ziroom/core';
import type { MetroNetwork } from './network.ts';
import { placeAtCoordinates } from './places.ts';
import { streetMetres } from './time-model.ts';

/** What a card would say of the metro, for a home whose card does not. Nothing if none is in reach. */
export function walkToMetro(network: MetroNetwork, position: Coordinates): Item['metro'] {
  const [nearest] = placeAtCoordinates(network, position).unwrapOr(undefined)?.entrances ?? [];
  return nearest && { station: nearest.station.name, distance_m: streetMetres(nearest.km) };
}
