// A search as the query of an address, so that Reload, Back and a bookmark keep it.
import { COMMUTE_MODES, type Refinement, refinementSchema, rulesSchema } from '@ziroom/analysis';
import { filtersSchema } from '@ziroom/core';
import type { BrowseRequest } from '@ziroom/driver';
import { isPlainObject, pick } from 'es-toolkit';

export const VIEWS = ['cards', 'metro', 'plot'] as const;
export type View = (typeof VIEWS)[number];

const CONDITIONS = ['city', 'url', 'filters', 'rules', 'commute', 'kinds'] as const;
export type Conditions = Pick<BrowseRequest, (typeof CONDITIONS)[number]>;

export interface Search {
  readonly request: Conditions;
  readonly refinement: Refinement;
  readonly view: View;
}

/** A request without what only shapes a tool's reply, such as its `limit`. */
export function conditionsOf(request: BrowseRequest): Conditions {
  return pick(request, CONDITIONS);
}

export function toQuery({ request, refinement, view }: Search): string {
  const query = new URLSearchParams({ q: JSON.stringify(request) });
  const controls = JSON.stringify(refinement);
  if (controls !== '{}') {
    query.set('refine', controls);
  }
  if (view !== 'cards') {
    query.set('view', view);
  }
  return `?${query}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isWorkplace(value: unknown): boolean {
  if (!isPlainObject(value)) {
    return false;
  }
  const { to, name = '', max_minutes = 0, mode = 'metro' } = value;
  return (
    typeof to === 'string' &&
    typeof name === 'string' &&
    typeof max_minutes === 'number' &&
    COMMUTE_MODES.includes(mode)
  );
}

/** Only as far as the page needs to show it. The server judges the rest. */
function isRequest(value: unknown): value is BrowseRequest {
  if (!isPlainObject(value)) {
    return false;
  }
  const { city = '', url = '', filters = {}, rules = {}, commute = [], kinds = [] } = value;
  return (
    typeof city === 'string' &&
    typeof url === 'string' &&
    filtersSchema.safeParse(filters).success &&
    rulesSchema.safeParse(rules).success &&
    Array.isArray(kinds) &&
    Array.isArray(commute) &&
    commute.every(isWorkplace)
  );
}

/** Undefined if the query holds no search. */
export function fromQuery(text: string): Search | 'unreadable' | undefined {
  const query = new URLSearchParams(text);
  const written = query.get('q');
  if (written === null) {
    return undefined;
  }
  const request = parseJson(written);
  const refinement = refinementSchema.safeParse(parseJson(query.get('refine') ?? '{}'));
  if (!isRequest(request) || !refinement.success) {
    return 'unreadable';
  }
  const view = VIEWS.find((each) => each === query.get('view')) ?? 'cards';
  return { request: conditionsOf(request), refinement: refinement.data, view };
}
