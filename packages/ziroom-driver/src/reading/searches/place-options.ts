// A city's districts and lines, and their business areas and stations, in the site's spelling.
import { findField, findOption, labelsOf, resolveLabel } from '@ziroom/core';
import { cityUrl, type KnownRow, knownField } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { ListTab } from '../list-tab.ts';
import { openSiteSearch } from './open-with-sort.ts';

export type PlaceField = 'area' | 'metro';

export function rememberedRow(tab: ListTab, fieldId: PlaceField): KnownRow | undefined {
  return tab.ids.commonRows.find(({ id }) => id === fieldId);
}

/** The districts or the lines, from memory or by one load. */
export async function parentsOf(
  tab: ListTab,
  fieldId: PlaceField,
  signal: AbortSignal,
): Promise<Result<string[], Failure>> {
  if (tab.ids.commonRows.length === 0) {
    const page = await tab.open(cityUrl(tab.city), signal);
    if (page.isErr()) {
      return err(page.error);
    }
  }
  return ok(rememberedRow(tab, fieldId)?.options.map(({ label }) => label) ?? []);
}

function rememberedChildren(row: KnownRow, parent: string): string[] | undefined {
  const resolved = resolveLabel(knownField(row), parent);
  const label = resolved.kind === 'found' ? resolved.value : parent;
  const children = row.options.find((option) => option.label === label)?.children;
  return children?.map((child) => child.label);
}

/** A parent's children, from memory or by loading its page. None if the site has no such parent. */
export async function childrenOf(
  tab: ListTab,
  fieldId: PlaceField,
  parent: string,
  signal: AbortSignal,
): Promise<Result<string[], Failure>> {
  const row = rememberedRow(tab, fieldId);
  const remembered = row && rememberedChildren(row, parent);
  if (remembered) {
    return ok(remembered);
  }
  const search = await openSiteSearch(tab, new Map([[fieldId, [parent]]]), signal);
  return search.map(({ view }) => {
    const field = findField(view, fieldId);
    const [selected = ''] = labelsOf(view.conditions, fieldId);
    const children = field && findOption(field, selected)?.parent.children;
    return children?.map(({ label }) => label) ?? [];
  });
}
