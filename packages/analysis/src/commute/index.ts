export type { MetroNetwork, Point, Route, Station } from './network.ts';
export { parseMetroNetwork } from './parse-network.ts';
export { publicLabels, publicLandmark, publicWorkplace } from './public-places.ts';
export { findStation } from './station-names.ts';
