// From a place as people give it to what the planner takes: a station, or plain coordinates.
import {
  type CommuteDestination,
  findLink,
  findStation,
  findTypedStation,
  guessStations,
  isInCity,
  type MetroNetwork,
  nearestStation,
  type PlaceMatch,
  type Point,
  readCoordinates,
  spellCoordinates,
  splitStations,
} from '@ziroom/analysis';
import { createFailure, labelKey, tidy, toGcj02 } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { MOST_DESTINATIONS } from '../../api/commute.ts';
import type { Note } from '../../messages/index.ts';
import type { PlaceChoice, Whereabouts } from '../../messages/places.ts';
import type { Failure } from '../../support/failures.ts';
import { placeOfLink } from './follow-link.ts';
import { lookUpPlace, type PlaceContext } from './look-up.ts';

const LONGEST_NAME = 100;
const MOST_CHOICES = 6;

export interface ResolvedPlace {
  readonly to: string;
  /** What the link or the match calls it. */
  readonly name?: string;
  /** How the text was understood, unless that is plain. */
  readonly note?: Note;
}

export interface ResolvedDestinations {
  readonly destinations: readonly CommuteDestination[];
  readonly notes: readonly Note[];
}

type Resolution = Result<ResolvedPlace, Failure>;

function refusal(note: Note): Result<never, Failure> {
  return err(createFailure('invalid_argument', note));
}

function whereabouts(
  network: MetroNetwork,
  place: Point & Pick<Whereabouts, 'name' | 'district'>,
): Whereabouts {
  const { station, km = 0 } = nearestStation(network, place) ?? {};
  return { name: place.name, district: place.district, station: station?.name ?? '', km };
}

function toChoice(network: MetroNetwork, match: PlaceMatch): PlaceChoice {
  const to = spellCoordinates({ ...match, system: 'GCJ-02' });
  return { ...whereabouts(network, match), address: match.address, to };
}

function atStation(typed: string, station: string): Resolution {
  return ok({ to: station, note: { code: 'place_is_station', typed, station } });
}

async function fromLink(
  { settings, network, signal }: PlaceContext,
  link: URL,
): Promise<Resolution> {
  const place = await placeOfLink(settings, link, signal);
  return place.andThen(({ coordinates, name, isViewCentre }): Resolution => {
    const point = toGcj02(coordinates);
    const to = spellCoordinates(coordinates);
    if (!isInCity(network, point)) {
      const problem = { code: 'coordinates_far_from_city', city: network.city } as const;
      return refusal({ code: 'destination_refused', typed: name ?? to, problem });
    }
    const code = isViewCentre ? 'place_from_map_view' : 'place_from_link';
    return ok({ to, name, note: { code, at: whereabouts(network, { ...point, name }) } });
  });
}

async function fromName(context: PlaceContext, typed: string): Promise<Resolution> {
  const { settings, network } = context;
  const { spelt, slips } = await guessStations(network, typed);
  const [station, ...namesakes] = spelt;
  if (station && namesakes.length === 0) {
    return atStation(typed, station);
  }
  const notAStation: Note = {
    code: 'not_a_station',
    name: typed,
    nearest: station ? spelt : slips,
  };
  if (station) {
    return refusal(notAStation);
  }
  if (!settings.amapKey) {
    return refusal({ code: 'place_needs_key', refusal: notAStation });
  }
  const found = await lookUpPlace(context, settings.amapKey, typed);
  return found.andThen(({ places, isClear }): Resolution => {
    const choices = places.slice(0, MOST_CHOICES).map((place) => toChoice(network, place));
    const [best] = choices;
    if (!best) {
      return refusal({ code: 'place_not_on_amap', city: network.city, refusal: notAStation });
    }
    // Amap finds something for almost any text, a mistyped station included.
    const mayBeSlip = slips.length > 0 && labelKey(best.name ?? '') !== labelKey(typed);
    if (!isClear || mayBeSlip) {
      return refusal({ code: 'place_unclear', typed, choices, stations: slips });
    }
    return ok({ to: best.to, name: best.name, note: { code: 'place_found', typed, at: best } });
  });
}

/** Coordinates are only read here. It is the planner that holds them against the city. */
export async function resolvePlace(context: PlaceContext, typed: string): Promise<Resolution> {
  const link = findLink(typed);
  if (link) {
    return fromLink(context, link);
  }
  const text = tidy(typed);
  if (text.length > LONGEST_NAME) {
    return refusal({ code: 'place_too_long', most: LONGEST_NAME });
  }
  const coordinates = readCoordinates(text);
  if (coordinates) {
    return ok({ to: coordinates.map(spellCoordinates).unwrapOr(text) });
  }
  if (findStation(context.network, text)) {
    return ok({ to: typed });
  }
  const station = findTypedStation(context.network, text);
  return station ? atStation(text, station.name) : fromName(context, text);
}

/** The places that one text names: two for `西二旗和国贸`, and usually one. */
export function splitPlaces(network: MetroNetwork, typed: string): string[] {
  return (typed.length <= LONGEST_NAME && splitStations(network, typed)) || [typed];
}

/** A destination that names two stations becomes two, unless it has a name of its own. */
export async function resolveDestinations(
  context: PlaceContext,
  given: readonly CommuteDestination[],
): Promise<Result<ResolvedDestinations, Failure>> {
  const separate = given.flatMap((destination) =>
    destination.name
      ? destination
      : splitPlaces(context.network, destination.to).map((to) => ({ ...destination, to })),
  );
  if (separate.length > MOST_DESTINATIONS) {
    return refusal({ code: 'places_too_many', most: MOST_DESTINATIONS });
  }
  const destinations: CommuteDestination[] = [];
  const notes: Note[] = [];
  for (const destination of separate) {
    const place = await resolvePlace(context, destination.to);
    if (place.isErr()) {
      return err(place.error);
    }
    const { to, note } = place.value;
    const name = destination.name ?? place.value.name;
    destinations.push({ ...destination, to, ...(name && { name }) });
    notes.push(...(note ? [note] : []));
  }
  return ok({ destinations, notes });
}
