// Which of the places that are known a bare name stands for. No page is loaded here.
import { type Conditions, labelsOf, type Place, resolveLabel, sameLabel } from '@ziroom/core';
import { type KnownOption, knownField } from '@ziroom/list-parser';
import type { PlaceField } from './place-options.ts';

function resolveAmong(id: PlaceField, options: KnownOption[], label: string): readonly string[] {
  const field = knownField({ id, label: id, control: 'multi', nested: true, options });
  const resolved = resolveLabel(field, label);
  return resolved.kind === 'found' ? [resolved.value] : [];
}

/** The parent of that name, if there is one. */
export function matchingParents(
  fieldId: PlaceField,
  parents: readonly KnownOption[],
  name: string,
): readonly string[] {
  const closed = parents.map(({ label, params }) => ({ label, params }));
  return resolveAmong(fieldId, closed, name);
}

export function namesChildExactly(value: string, name: string): boolean {
  return sameLabel(value.slice(value.indexOf('/') + 1), name);
}

/** Each child of that name, as `parent/child`. Those spelt as typed rule out the others. */
export function matchingChildren(
  fieldId: PlaceField,
  parents: readonly KnownOption[],
  name: string,
): readonly string[] {
  const values = parents
    .filter(({ children = [] }) => children.length > 0)
    .flatMap((parent) => resolveAmong(fieldId, [parent], `${parent.label}/${name}`))
    .filter((value) => value.includes('/'));
  const exact = values.filter((value) => namesChildExactly(value, name));
  return exact.length > 0 ? exact : values;
}

function toOption(value: string): KnownOption {
  const [label = '', ...children] = value.split('/');
  return { label, params: [], children: children.map((child) => ({ label: child, params: [] })) };
}

/** What a name stood for in the searches that a watch has stored. Undefined if in none. */
export function storedPlace(
  fieldIds: readonly PlaceField[],
  stored: readonly Conditions[],
  name: string,
): Place | undefined {
  for (const fieldId of fieldIds) {
    const labels = new Set(stored.flatMap((search) => labelsOf(search, fieldId)));
    const values = matchingChildren(fieldId, [...labels].map(toOption), name);
    if (values.length > 0) {
      return { fieldId, values };
    }
  }
  return undefined;
}

/** Whether a watch has been searching for the name as a keyword. */
export function isStoredKeyword(stored: readonly Conditions[], name: string): boolean {
  const keywords = stored.flatMap((search) => labelsOf(search, 'location'));
  return keywords.some((keyword) => sameLabel(keyword, name));
}
