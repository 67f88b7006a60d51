// Sets the conditions of one site search, on the same loop as the step tools.
import {
  type Conditions,
  describeConditions,
  findField,
  inSoundOrder,
  optionValues,
  type PageView,
  spelling,
  valuesOf,
  withValues,
} from '@ziroom/core';
import { ok, okAsync, safeTry } from 'neverthrow';
import type { Shortlist, Unapplied } from '../api/shortlist.ts';
import type { Task } from '../support/tasks.ts';
import type { ListTab, LoadedListPage } from './list-tab.ts';

export interface Applied {
  readonly page: LoadedListPage;
  readonly unapplied: readonly Unapplied[];
  /** The fields of which no value could be set. With any, the page is wider than what was asked. */
  readonly unset: readonly string[];
  readonly emptiedBy?: Shortlist['emptied_by'];
}

function notOffered(view: PageView, id: string, value: string): Unapplied {
  const field = findField(view, id);
  const message = field
    ? `${id} does not offer ${JSON.stringify(value)} here, or offers it under several parents. Pick from options.`
    : `This page has no field ${id}; options lists those it has. Some appear only with a certain rental_type.`;
  const options = field ? optionValues(field) : view.fields.map((other) => other.id);
  return { field_id: id, value, reason: 'option_not_available', message, options };
}

/** Makes `id` hold `kept` and `label`, and keeps every other condition. If it cannot, `from` still stands. */
export function applyValue(
  tab: ListTab,
  from: LoadedListPage,
  id: string,
  kept: readonly string[],
  label: string,
  signal: AbortSignal,
): Task<LoadedListPage | Unapplied> {
  const attempt = (page: LoadedListPage, tried?: string): Task<LoadedListPage | Unapplied> => {
    const field = findField(page.view, id);
    const value = spelling(field, label);
    if (!field || value === undefined || value === tried) return okAsync(notOffered(page.view, id, label));
    const conditions = withValues(from.view.conditions, field.id, [...kept, value]);
    return tab.walk(page, { conditions, required: conditions }, signal).andThen(({ page: end, arrival }) => {
      if (arrival.reached) return ok(end);
      // With the parent open, its children show, and the label may be found under another spelling.
      if (arrival.why === 'not_offered' && arrival.conditions.has(field.id) && !tried) return attempt(end, value);
      const message = `Setting ${id} failed at ${describeConditions(arrival.conditions)}: the site did not keep it.`;
      return ok({
        field_id: id,
        value: label,
        reason: 'page_did_not_retain_option' as const,
        message,
        options: optionValues(field),
      });
    });
  };
  return attempt(from);
}

/** One value at a time, so that it is known which could not be set, and which field emptied the results. */
export function applyStepwise(tab: ListTab, start: LoadedListPage, leg: Conditions, signal: AbortSignal): Task<Applied> {
  return safeTry(async function* () {
    let page = start;
    let emptiedBy: Applied['emptiedBy'];
    const unapplied: Unapplied[] = [];
    const unset: string[] = [];
    for (const id of inSoundOrder(leg.keys())) {
      const before = page;
      let kept: readonly string[] = [];
      for (const label of valuesOf(leg, id)) {
        const outcome = yield* applyValue(tab, page, id, kept, label, signal);
        if ('reason' in outcome) unapplied.push(outcome);
        else [page, kept] = [outcome, valuesOf(outcome.view.conditions, findField(outcome.view, id)?.id ?? id)];
      }
      if (kept.length === 0) unset.push(id);
      if (page.empty && !before.empty) emptiedBy = { field_id: id, values: [...kept] };
    }
    // Where a wider search finds nothing, so would the one asked for.
    return ok(page.empty ? { page, unapplied, unset: [], emptiedBy } : { page, unapplied, unset });
  });
}

/** From a page that is nearly there, all at once; nothing if any of it does not hold. */
export function applyAtOnce(
  tab: ListTab,
  near: LoadedListPage,
  base: Conditions,
  leg: Conditions,
  signal: AbortSignal,
): Task<Applied | undefined> {
  const spelt = [...leg].map(
    ([id, labels]) => [id, labels.map((label) => spelling(findField(near.view, id), label) ?? label)] as const,
  );
  const required = new Map([...base, ...spelt]);
  const conditions = withValues(required, 'sort', valuesOf(near.view.conditions, 'sort'));
  return tab
    .walk(near, { conditions, required }, signal)
    .map(({ page, arrival }) => (arrival.reached ? { page, unapplied: [], unset: [] } : undefined));
}
