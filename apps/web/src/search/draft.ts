// The search form's fields, from a request and back to one.
import type { COMMUTE_MODES } from '@ziroom/analysis';
import { PLACE_FIELDS } from '@ziroom/core';
import { omit } from 'es-toolkit';
import type { Conditions } from '../state/search-address.ts';

export type Mode = (typeof COMMUTE_MODES)[number];
export type Destination = NonNullable<Conditions['commute']>[number];
export type Place = Pick<Destination, 'to' | 'name'>;

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  metro: '地铁',
  bike_metro: '骑车加地铁',
  bike: '骑车',
  walk: '步行',
};

export interface WorkplaceDraft {
  readonly id: number;
  readonly text: string;
  /** What `text` is known to stand for. */
  readonly place?: Place | undefined;
  readonly minutes: string;
  readonly mode: Mode;
  readonly error?: string | undefined;
}

export interface Draft {
  readonly city: string;
  readonly workplaces: readonly WorkplaceDraft[];
  readonly minRent: string;
  readonly maxRent: string;
  readonly rentalTypes: readonly string[];
  readonly layouts: readonly string[];
  /** What an agent or the command line asked for, and the form has no field for. */
  readonly others: Conditions;
}

let lastId = 0;

export function newWorkplace(): WorkplaceDraft {
  lastId += 1;
  return { id: lastId, text: '', minutes: '40', mode: 'metro' };
}

function toWorkplaceDraft({ to, name, max_minutes, mode = 'metro' }: Destination): WorkplaceDraft {
  const minutes = String(max_minutes ?? '');
  return { ...newWorkplace(), text: name ?? to, place: { to, name }, minutes, mode };
}

export function otherConditionsOf(request: Conditions): Conditions {
  const filters = omit(request.filters ?? {}, ['rent', 'rental_type', 'layout', 'sort']);
  return { ...omit(request, ['city', 'commute']), filters };
}

export function toDraft(request: Conditions | undefined, city: string): Draft {
  const { commute = [], filters = {} } = request ?? { filters: { rental_type: ['合租'] } };
  return {
    city,
    workplaces: commute.length > 0 ? commute.map(toWorkplaceDraft) : [newWorkplace()],
    minRent: String(filters.rent?.min ?? ''),
    maxRent: String(filters.rent?.max ?? ''),
    rentalTypes: filters.rental_type ?? [],
    layouts: filters.layout ?? [],
    others: otherConditionsOf(request ?? {}),
  };
}

/** Whether it says where to look, even with no workplace. */
export function hasPlace({ others }: Draft): boolean {
  return Boolean(others.url) || PLACE_FIELDS.some((field) => field in (others.filters ?? {}));
}

/** Stations, districts and links belong to one city, so they go. */
export function inCity(draft: Draft, city: string): Draft {
  const filters = omit(draft.others.filters ?? {}, ['location', 'area', 'metro']);
  return {
    ...draft,
    city,
    workplaces: draft.workplaces.map(({ id, minutes, mode }) => ({ id, text: '', minutes, mode })),
    others: { ...omit(draft.others, ['url']), filters },
  };
}

function toDestinations({ place, minutes, mode }: WorkplaceDraft): Destination[] {
  if (!place) {
    return [];
  }
  const { to, name } = place;
  return [
    {
      to,
      ...(name && name !== to && { name }),
      ...(minutes && { max_minutes: Number(minutes) }),
      ...(mode !== 'metro' && { mode }),
    },
  ];
}

export function toRequest(draft: Draft): Conditions {
  const { city, workplaces, minRent, maxRent, rentalTypes, layouts, others } = draft;
  const rent = {
    ...(minRent && { min: Number(minRent) }),
    ...(maxRent && { max: Number(maxRent) }),
  };
  return {
    ...(!others.url && { city }),
    ...others,
    filters: {
      ...others.filters,
      ...(rentalTypes.length > 0 && { rental_type: [...rentalTypes] }),
      ...(layouts.length > 0 && { layout: [...layouts] }),
      ...((minRent || maxRent) && { rent }),
    },
    commute: workplaces.flatMap(toDestinations),
  };
}
