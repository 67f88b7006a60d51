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
const AREA_PER_TAG = 18_000;
const AREA_PER_NAME = 5000;
/** The clear space round a tag, which counts as the tag when it is tapped. */
export const TAG_MARGIN = 3;
const TAG_GAP = 6;
/** A tag that would hide more stations with rooms than this waits for a closer view. */
const MOST_HIDDEN = 3;
/** So many of the weightiest stations are tagged whatever they hide. */
const LEAST_TAGS = 3;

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

export interface StationName extends Label {
  readonly station: ShownStation;
}

export interface MapLayout {
  /** Those in view. */
  readonly stations: readonly ShownStation[];
  readonly tags: readonly Tag[];
  readonly names: readonly StationName[];
  readonly workplaces: PlacedWorkplaces;
}

export function isMarked({ summary, isChosen }: ShownStation): boolean {
  return summary !== undefined || isChosen;
}

/** The two parts of a tag's second line. Either may be empty. */
export function figuresOf({ summary }: ShownStation): { rent: string; count: string } {
  return {
    rent: summary?.median_rent ? `¥${summary.median_rent} ` : '',
    count: summary ? `${summary.count}套` : '',
  };
}

function tagSize(station: ShownStation): Size {
  const { rent, count } = figuresOf(station);
  const lines = [station.name, rent + count].filter(Boolean);
  const widths = lines.map((line) => textSize(line, LABEL_FONT_SIZE).width);
  return {
    width: Math.max(...widths) + 4 + 2 * TAG_MARGIN,
    height: 14 * lines.length + 8 + 2 * TAG_MARGIN,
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

type Urgency = (station: ShownStation) => boolean;

/** Urgent stations are tagged first, and then those with the most rooms. */
function placeTags(
  space: FreeSpace,
  marked: readonly ShownStation[],
  most: number,
  isUrgent: Urgency,
): Tag[] {
  const tags: Tag[] = [];
  const dotsUnder = (box: Box): number => marked.filter((other) => isInBox(other, box)).length;
  const byWeight = sortBy(marked, [
    (station) => (isUrgent(station) ? 0 : 1),
    ({ summary }) => -(summary?.count ?? 0),
  ]);
  for (const station of byWeight) {
    const isNeeded = isUrgent(station) || tags.length < LEAST_TAGS;
    if (tags.length >= most && !isNeeded) {
      break;
    }
    if (tags.some(({ box }) => isInBox(station, box))) {
      continue;
    }
    const free = [TAG_GAP, 2 * TAG_GAP, 5 * TAG_GAP]
      .flatMap((gap) => boxesBeside(station, tagSize(station), gap))
      .filter((box) => space.isFree(box))
      .map((box) => ({ box, hidden: dotsUnder(box) }))
      .filter(({ hidden }) => isNeeded || hidden <= MOST_HIDDEN);
    const box = space.takeFirst(sortBy(free, ['hidden']).map(({ box }) => box));
    if (box) {
      space.reserve({ x: station.x, y: station.y, width: 10, height: 10 });
      tags.push({ station, box });
    }
  }
  return tags;
}

/** Stations with rooms are named first, and then those where the most lines meet. */
function placeNames(
  space: FreeSpace,
  stations: readonly ShownStation[],
  most: number,
): StationName[] {
  const names: StationName[] = [];
  const byWeight = sortBy(stations, [
    (station) => (isMarked(station) ? 0 : 1),
    ({ lines }) => -lines.length,
  ]);
  for (const station of byWeight) {
    const dot = { x: station.x, y: station.y, width: 6, height: 6 };
    if (names.length < most && space.isFree(dot)) {
      const [label] = placeLabel(space, station.name, station, [5]);
      if (label) {
        space.reserve(dot);
        names.push({ ...label, station });
      }
    }
  }
  return names;
}

function layOut(
  all: readonly ShownStation[],
  allWorkplaces: readonly Label[],
  size: Size,
  isUrgent: Urgency,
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
  const tags = placeTags(space, stations.filter(isMarked), area / AREA_PER_TAG, isUrgent);
  const untagged = stations.filter((station) => !tags.some((tag) => tag.station === station));
  const names = placeNames(space, untagged, area / AREA_PER_NAME - 2 * tags.length);
  return { stations, tags, names, workplaces };
}

/** Choosing a station that has a tag moves nothing, so a second click in that place undoes it. */
export function layOutMap(
  stations: readonly ShownStation[],
  workplaces: readonly Label[],
  size: Size,
): MapLayout {
  const usual = layOut(stations, workplaces, size, () => false);
  const isChosen: Urgency = (station) => station.isChosen;
  const chosenTags = usual.tags.filter(({ station }) => station.isChosen);
  const tagsAllChosen = chosenTags.length === usual.stations.filter(isChosen).length;
  return tagsAllChosen ? usual : layOut(stations, workplaces, size, isChosen);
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
  // In a far view only these have a dot, and a dot that is aimed at must win over one unseen.
  const dotted = [...stations.filter(isMarked), ...names.map(({ station }) => station)];
  return (
    tagged ??
    name?.station ??
    nearestTo(spot, dotted, FINGER_REACH / 3) ??
    nearestTo(spot, stations, FINGER_REACH)
  );
}
