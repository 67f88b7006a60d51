export { ComparisonTable, type ComparisonTableProps } from './components/comparison-table.tsx';
export { Cost } from './components/cost.tsx';
export { OutLink } from './components/out-link.tsx';
export { type PhotoSource, Photos } from './components/photos.tsx';
export {
  type CardRoom,
  DOUBTFUL_RENT,
  RoomCard,
  type RoomCardProps,
} from './components/room-card.tsx';
export { RoomFacts } from './components/room-facts.tsx';
export { LineBadge, Route, type RouteProps } from './components/route.tsx';
export { Drawbacks, Warnings } from './components/warnings.tsx';
export { boxesBeside, FreeSpace, textSize } from './diagrams/free-space.ts';
export {
  type Box,
  dotsPath,
  FINGER_REACH,
  isInBox,
  isInside,
  nearestTo,
  type Size,
  type Spot,
} from './diagrams/geometry.ts';
export {
  LABEL_FONT_SIZE,
  type Label,
  Labels,
  METRO_CREDIT,
  type PlacedWorkplaces,
  placeLabel,
  placeWorkplaces,
  ScaleAndNorth,
  Stops,
  scaleAndNorthBoxes,
  Track,
  WorkplaceMarks,
} from './diagrams/map-parts.tsx';
export { marketPage } from './diagrams/market-page.tsx';
export {
  type Across,
  acrossFor,
  PlotAxes,
  type PlotScales,
  plotScalesFor,
} from './diagrams/plot-parts.tsx';
export { type Projection, projectionFor } from './diagrams/projection.ts';
export { appTemplate } from './page/app-template.tsx';
export { listingsPage } from './page/listings-page.tsx';
export { cutIntoPictures, showPicture } from './page/picture-script.ts';
export type { Photo, SharePageFacts, ShownHome, UnreadHome, Workplace } from './page-facts.ts';
export { STYLES } from './styles/index.ts';
