// Which stations get a tag or a name in one view, and where. What finds no room waits for a closer view.
import type { StationSummary } from '@ziroom/analysis';
import {
  type Box,
  boxesBeside,
  FINGER_REACH,
  FreeSpace,
  isInBox,
  isInside,
  LABEL_FONT_SIZE,
  type Label,
  nearestTo,
  type PlacedWorkplaces,
  placeLabel,
  placeWorkplaces,
  type Size,
  type Spot,
  scaleAndNorthBoxes,
  textSize,
} from '@ziroom/view';
import { clamp, sortBy } from 'es-toolkit';
import type { WorldStation } from './map-world.ts';
import { zoomButtonsBox } from './zoom-buttons.tsx';

/** How many square pixels of map there are for each tag and each name, so that the lines show. */
const AREA_PER_TAG = 15_000;
const AREA_PER_NAME = 5000;
/** The clear space round a tag, which counts as the tag when it is tapped. */
export const TAG_MARGIN = 3;
const TAG_GAP = 6;

/** A station in pixels of the view. */
export interface ShownStation extends WorldStation {
  readonly summary?: StationSummary;
  readonly isChosen: boolean;
}

/** A station's name, median rent and number of rooms. */
export interface Tag {
  readonly station: ShownStation;
  readonly box: Box;
}

export interface MapLayout {
  /** Those in view. */
  readonly stations: readonly ShownStation[];
  readonly tags: readonly Tag[];
  readonly names: readonly Label[];
  readonly workplaces: PlacedWorkplaces;
}

export function isMarked({ summary, isChosen }: ShownStation): boolean {
  return summary !== undefined || isChosen;
}

/** The second line of a tag. */
export function figuresOf({ summary }: ShownStation): string {
  if (!summary) {
    return '';
  }
  const count = `${summary.count} 套`;
  return summary.median_rent === null ? count : `¥${summary.median_rent} · ${count}`;
}

function tagSize(station: ShownStation): Size {
  const lines = [station.name, figuresOf(station)].filter(Boolean);
  const widths = lines.map((line) => textSize(line, LABEL_FONT_SIZE).width);
  return {
    width: Math.max(...widths) + 8 + 2 * TAG_MARGIN,
    height: 15 * lines.length + 8 + 2 * TAG_MARGIN,
  };
}

/** For a station that is pointed at, which is tagged over whatever else is there. */
export function tagOnTop(station: ShownStation, view: Size): Tag {
  const size = tagSize(station);
  const rise = TAG_GAP + size.height / 2;
  const x = clamp(station.x, size.width / 2, view.width - size.width / 2);
  const y = station.y > rise + size.height / 2 ? station.y - rise : station.y + rise;
  return { station, box: { ...size, x, y } };
}

function placeTags(space: FreeSpace, marked: readonly ShownStation[], most: number): Tag[] {
  const tags: Tag[] = [];
  const dotsUnder = (box: Box): number => marked.filter((other) => isInBox(other, box)).length;
  const byWeight = sortBy(marked, [
    ({ isChosen }) => (isChosen ? 0 : 1),
    ({ summary }) => -(summary?.count ?? 0),
  ]);
  for (const station of byWeight) {
    if (tags.length >= most && !station.isChosen) {
      break;
    }
    if (tags.some(({ box }) => isInBox(station, box))) {
      continue;
    }
    const free = [TAG_GAP, 2 * TAG_GAP, 5 * TAG_GAP]
      .flatMap((gap) => boxesBeside(station, tagSize(station), gap))
      .filter((box) => space.isFree(box))
      .map((box) => ({ box, hidden: dotsUnder(box) }));
    const box = space.takeFirst(sortBy(free, ['hidden']).map(({ box }) => box));
    if (box) {
      space.reserve({ x: station.x, y: station.y, width: 10, height: 10 });
      tags.push({ station, box });
    }
  }
  return tags;
}

/** Stations with rooms are named first, and then those where the most lines meet. */
function placeNames(space: FreeSpace, stations: readonly ShownStation[], most: number): Label[] {
  const names: Label[] = [];
  const byWeight = sortBy(stations, [
    (station) => (isMarked(station) ? 0 : 1),
    ({ lines }) => -lines.length,
  ]);
  for (const station of byWeight) {
    const dot = { x: station.x, y: station.y, width: 6, height: 6 };
    if (names.length < most && space.isFree(dot)) {
      const placed = placeLabel(space, station.name, station, [5]);
      if (placed.length > 0) {
        space.reserve(dot);
        names.push(...placed);
      }
    }
  }
  return names;
}

export function layOutMap(
  all: readonly ShownStation[],
  allWorkplaces: readonly Label[],
  size: Size,
): MapLayout {
  const space = new FreeSpace(size);
  for (const box of [...scaleAndNorthBoxes(size), zoomButtonsBox(size)]) {
    space.reserve(box);
  }
  const area = size.width * size.height;
  const stations = all.filter((station) => isInside(station, size));
  const workplaces = placeWorkplaces(
    space,
    allWorkplaces.filter((place) => isInside(place, size)),
  );
  const tags = placeTags(space, stations.filter(isMarked), area / AREA_PER_TAG);
  const untagged = stations.filter((station) => !tags.some((tag) => tag.station === station));
  const names = placeNames(space, untagged, area / AREA_PER_NAME - 2 * tags.length);
  return { stations, tags, names, workplaces };
}

/** The station whose tag or name is at the spot, or else the nearest within a finger's reach. */
export function stationAt(
  { stations, tags, names }: MapLayout,
  spot: Spot,
): ShownStation | undefined {
  const tagged = tags.find(({ box }) => isInBox(spot, box))?.station;
  const name = names.find((label) =>
    isInBox(spot, { ...label, ...textSize(label.text, LABEL_FONT_SIZE) }),
  );
  return (
    tagged ??
    stations.find((station) => station.name === name?.text) ??
    nearestTo(spot, stations.filter(isMarked), FINGER_REACH / 2) ??
    nearestTo(spot, stations, FINGER_REACH)
  );
}
