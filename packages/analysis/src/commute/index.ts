export { commuteBasisOf } from '../messages/commutes.ts';
export {
  cleanPlaceName,
  findLink,
  isAmapLink,
  isAmapShortLink,
  isMapLink,
  type LinkedPlace,
  readMapLink,
} from './map-links.ts';
export type { MetroNetwork, Point, Route, Station } from './network.ts';
export { parseMetroNetwork } from './parse-network.ts';
export { distinctPlaces, type PlaceMatch } from './place-matches.ts';
export { isInCity, nearestStation, readMetroPlace } from './places.ts';
export { publicLabels, publicLandmark, publicWorkplace } from './public-places.ts';
export { findStation } from './station-names.ts';
export { guessStations } from './station-sounds.ts';
export { readCoordinates, spellCoordinates } from './typed-coordinates.ts';
export { findTypedStation, splitStations } from './typed-stations.ts';
