// How the labels of a request were read, going by the pages that its site searches arrived at.

import {
  type Conditions,
  covers,
  type FilterPanel,
  type Filters,
  findField,
  type LocatedPlaces,
  namedFields,
  PLACE_FIELDS,
  resolveLabel,
  toFilters,
  type Value,
  valuesOf,
} from '@ziroom/core';
import type { Spelling } from '../../messages/searches.ts';

/** The page's spelling of a label, on a page that holds it. */
function heldSpelling(views: readonly FilterPanel[], fieldId: string, label: string): string[] {
  for (const view of views) {
    const field = findField(view, fieldId);
    const resolved = field && resolveLabel(field, label);
    const held = valuesOf(view.conditions, field?.id ?? fieldId);
    if (resolved?.kind === 'found' && covers(held, resolved.value)) {
      return [resolved.value];
    }
  }
  return [];
}

/** Each label that is in force under another spelling than was typed. */
export function findSpellings(
  wanted: Conditions,
  located: LocatedPlaces,
  views: readonly FilterPanel[],
): Spelling[] {
  const spellings: Spelling[] = [];
  for (const [fieldId, all] of wanted) {
    for (const typed of all.filter((value) => typeof value === 'string')) {
      const place = PLACE_FIELDS.includes(fieldId) ? located.get(typed) : undefined;
      const { fieldId: heldBy, values: labels } = place ?? { fieldId, values: [typed] };
      const values = labels.flatMap((label) => heldSpelling(views, heldBy, label));
      if (values.some((value) => value !== typed || heldBy !== fieldId)) {
        spellings.push({ fieldId, typed, heldBy, values });
      }
    }
  }
  return spellings;
}

/** A name that another field holds stays as typed, since the place fields exclude one another. */
export function respellFilters(filters: Filters, spellings: readonly Spelling[]): Filters {
  const respell = (id: string, value: Value): readonly Value[] =>
    spellings.find(
      ({ fieldId, heldBy, typed }) => fieldId === id && heldBy === id && typed === value,
    )?.values ?? [value];
  const fields = [...namedFields(filters)].map(([id, values]): [string, Value[]] => [
    id,
    [...new Set(values.flatMap((value) => respell(id, value)))],
  ]);
  return toFilters(new Map(fields));
}
