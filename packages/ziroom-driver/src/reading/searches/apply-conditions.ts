// Sets the conditions of one site search, on the same loop as the step tools.

import {
  type Conditions,
  describeConditions,
  describeValue,
  findField,
  inApplyOrder,
  labelsOf,
  NO_CONDITIONS,
  optionValues,
  resolveLabel,
  respellConditions,
  type Sort,
  sortOf,
  type Value,
  valuesOf,
  withValues,
} from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { UnsetValue } from '../../messages/searches.ts';
import type { Failure } from '../../support/failures.ts';
import type { ListTab, LoadedListPage } from '../list-tab.ts';

type ValueOutcome = { readonly page: LoadedListPage } | { readonly unset: UnsetValue };

export interface AppliedConditions {
  readonly page: LoadedListPage;
  readonly unsetValues: readonly UnsetValue[];
  /** The fields of which no value could be set. With any, the page is wider than what was asked. */
  readonly unsetFields: readonly string[];
  /** The field whose values took the results to zero. */
  readonly emptiedBy?: { readonly field_id: string; readonly values: string[] };
}

interface WantedValue {
  readonly fieldId: string;
  readonly value: Value;
  /** The field's values that stay beside it. */
  readonly kept: readonly Value[];
}

/** Adds one value and keeps every other condition. If it cannot, `from` still stands. */
async function applyValue(
  tab: ListTab,
  from: LoadedListPage,
  { fieldId, value, kept }: WantedValue,
  signal: AbortSignal,
): Promise<Result<ValueOutcome, Failure>> {
  const asked = { fieldId, value: describeValue(value) };
  const field = findField(from.view, fieldId);
  if (!field) {
    const options = from.view.fields.map(({ id }) => id);
    return ok({ unset: { code: 'field_not_on_page', ...asked, options } });
  }
  const isOption = typeof value === 'string' && field.control !== 'search';
  const resolved = isOption ? resolveLabel(field, value) : undefined;
  if (resolved?.kind === 'ambiguous') {
    return ok({ unset: { code: 'value_ambiguous', ...asked, options: resolved.values } });
  }
  if (resolved?.kind === 'absent') {
    return ok({ unset: { code: 'value_not_offered', ...asked, options: optionValues(field) } });
  }
  const conditions = withValues(from.view.conditions, field.id, [...kept, value]);
  const moved = await tab.moveToward(from, { conditions, required: conditions }, signal);
  if (moved.isErr()) {
    return err(moved.error);
  }
  const { page, outcome } = moved.value;
  if (outcome.kind === 'reached') {
    return ok({ page });
  }
  if (outcome.kind === 'not_offered' && outcome.conditions.has(field.id)) {
    // The parent is open by now, so the options include its children.
    const options = optionValues(findField(page.view, field.id) ?? field);
    return ok({ unset: { code: 'value_not_offered', ...asked, options } });
  }
  const failedAt = describeConditions(outcome.conditions);
  return ok({
    unset: { code: 'value_not_kept', ...asked, options: optionValues(field), failedAt },
  });
}

/** Puts a page in `sort` by its own link. If the site will not, the page stays as it is. */
export async function applySort(
  tab: ListTab,
  page: LoadedListPage,
  sort: Sort | undefined,
  signal: AbortSignal,
): Promise<Result<LoadedListPage, Failure>> {
  if (!sort || page.empty || sortOf(page.view.conditions) === sort) {
    return ok(page);
  }
  const outcome = await applyValue(tab, page, { fieldId: 'sort', value: sort, kept: [] }, signal);
  return outcome.map((applied) => ('page' in applied ? applied.page : page));
}

interface AppliedField {
  readonly page: LoadedListPage;
  readonly held: readonly Value[];
  readonly unsetValues: readonly UnsetValue[];
}

async function applyField(
  tab: ListTab,
  from: LoadedListPage,
  [fieldId, values]: readonly [string, readonly Value[]],
  signal: AbortSignal,
  placed: Conditions,
): Promise<Result<AppliedField, Failure>> {
  let page = from;
  let held = valuesOf(placed, findField(page.view, fieldId)?.id ?? fieldId);
  const unsetValues: UnsetValue[] = [];
  for (const value of values) {
    const outcome = await applyValue(tab, page, { fieldId, value, kept: held }, signal);
    if (outcome.isErr()) {
      return err(outcome.error);
    }
    if ('page' in outcome.value) {
      page = outcome.value.page;
      held = valuesOf(page.view.conditions, findField(page.view, fieldId)?.id ?? fieldId);
    } else {
      unsetValues.push(outcome.value.unset);
    }
  }
  return ok({ page, held, unsetValues });
}

/**
 * One value at a time, so that it is known which could not be set, and which emptied the results.
 * `placed` are values that `start` holds, and that stay beside those of the same field.
 */
export async function applyStepByStep(
  tab: ListTab,
  start: LoadedListPage,
  wanted: Conditions,
  signal: AbortSignal,
  placed: Conditions = NO_CONDITIONS,
): Promise<Result<AppliedConditions, Failure>> {
  let page = start;
  let emptiedBy: AppliedConditions['emptiedBy'];
  const unsetValues: UnsetValue[] = [];
  const unsetFields: string[] = [];
  for (const id of inApplyOrder(wanted.keys())) {
    const applied = await applyField(tab, page, [id, valuesOf(wanted, id)], signal, placed);
    if (applied.isErr()) {
      return err(applied.error);
    }
    const { held } = applied.value;
    unsetValues.push(...applied.value.unsetValues);
    if (held.length === 0) {
      unsetFields.push(id);
    }
    if (applied.value.page.empty && !page.empty) {
      emptiedBy = { field_id: id, values: held.map(describeValue) };
    }
    page = applied.value.page;
  }
  // Where a wider search finds nothing, so would the one asked for.
  return ok(
    page.empty
      ? { page, unsetValues, unsetFields: [], emptiedBy }
      : { page, unsetValues, unsetFields },
  );
}

/** From a page that is nearly there, all at once, keeping its sort. */
export async function applyAtOnce(
  tab: ListTab,
  near: LoadedListPage,
  wanted: Conditions,
  signal: AbortSignal,
): Promise<Result<{ readonly held: boolean; readonly page: LoadedListPage }, Failure>> {
  const required = respellConditions(wanted, near.view);
  const conditions = withValues(required, 'sort', labelsOf(near.view.conditions, 'sort'));
  const moved = await tab.moveToward(near, { conditions, required }, signal);
  return moved.map(({ page, outcome }) => ({ held: outcome.kind === 'reached', page }));
}
