// The signs by which a page shows that an option is selected. Each function reads one of them.
import { type Link, labelKey } from '@ziroom/core';
import { fieldIdOf, paramKind, paramsNotIn, type UrlParams } from '../urls/url-params.ts';
import type { Anchor } from './anchors.ts';
import type { FilterRow, RowOption } from './filter-rows.ts';

export type Selected = ReadonlySet<RowOption>;

function allChildren(row: FilterRow): RowOption[] {
  return [...row.looseChildren, ...row.options.flatMap((parent) => parent.children)];
}

/**
 *     <a class="active">整租</a>    selected
 *     <a>合租</a>
 */
export function selectedByClass(rows: readonly FilterRow[]): RowOption[] {
  return rows
    .flatMap((row) => [...row.options, ...allChildren(row)])
    .filter((option) => option.active);
}

/** Whether the option's link leads to a search with nothing that this page's search lacks. */
export function addsNothing({ params }: Anchor, echo: UrlParams): boolean {
  return params !== undefined && paramsNotIn(params, echo).length === 0;
}

/** The parents of a row, or its children, and the kinds of parameter that their links add. */
interface Level {
  readonly row: FilterRow;
  readonly options: readonly RowOption[];
  readonly addedKinds: ReadonlySet<string>;
}

function toLevel(row: FilterRow, options: readonly RowOption[], echo: UrlParams): Level {
  const added = options.flatMap((option) => paramsNotIn(option.params ?? [], echo));
  return { row, options, addedKinds: new Set(added.map(paramKind)) };
}

/**
 * The link of an option that is off adds something to the page's search. One that adds nothing is
 * on, provided that the search has a token of the kind that the row's other links add. On a page
 * whose pager leads to /z/d71-p2/:
 *
 *     <a href="/z/d71/">东湖</a>    selected
 *     <a href="/z/d72/">南山</a>
 */
export function selectedByEcho(rows: readonly FilterRow[], echo: UrlParams): RowOption[] {
  const levels = rows.flatMap((row) => [
    toLevel(row, row.options, echo),
    toLevel(row, allChildren(row), echo),
  ]);
  const echoedKinds = echo.filter((param) => fieldIdOf(param) === undefined).map(paramKind);
  const hasKindOfNoLevel = echoedKinds.some(
    (kind) => !levels.some((level) => level.addedKinds.has(kind)),
  );
  const isInUse = ({ row, addedKinds }: Level): boolean => {
    if (row.any?.active) {
      return false;
    }
    // With all its options on, a level adds nothing, and its kind is one that no other level has.
    if (addedKinds.size === 0) {
      return hasKindOfNoLevel;
    }
    return echoedKinds.some((kind) => addedKinds.has(kind));
  };
  return levels
    .filter(isInUse)
    .flatMap((level) => level.options)
    .filter((option) => addsNothing(option, echo));
}

function findParentOfLooseChildren(row: FilterRow, selected: Selected): RowOption | undefined {
  const [child] = row.looseChildren;
  if (!child) {
    return undefined;
  }
  const isInChildLink = ({ params = [] }: RowOption): boolean =>
    params.length > 0 && paramsNotIn(params, child.params ?? []).length === 0;
  return row.options.find((option) => selected.has(option)) ?? row.options.find(isInChildLink);
}

/**
 * Children are shown only under a selected parent, whose token their links carry. Returns those
 * parents, and the rows with the children put under them.
 *
 *     <a href="/z/d71/">东湖</a>    selected
 *     <div class="grand-child-opt"><a href="/z/d71-b5/">湖滨</a></div>
 */
export function selectedByChildren(
  rows: readonly FilterRow[],
  selected: Selected,
): { rows: FilterRow[]; parents: RowOption[] } {
  const nestedRows: FilterRow[] = [];
  const parents: RowOption[] = [];
  for (const row of rows) {
    const found = findParentOfLooseChildren(row, selected);
    if (!found) {
      nestedRows.push(row);
      continue;
    }
    const parent = { ...found, children: row.looseChildren };
    const options = row.options.map((option) => (option === found ? parent : option));
    nestedRows.push({ ...row, options });
    parents.push(parent);
  }
  return { rows: nestedRows, parents };
}

/** An option and its parent. An option of the first level is its own parent. */
interface OptionOnPage {
  readonly option: RowOption;
  readonly parent: RowOption;
}

/** Several options may share a label. The likeliest is one that other signs point to. */
function findByLabel(
  label: string,
  candidates: readonly OptionOnPage[],
  selected: Selected,
): OptionOnPage | undefined {
  // A chip may say 朝南 for the option 南.
  const key = labelKey(label).replace(/^朝(?=[东南西北]+$)/, '');
  const named = candidates.filter(({ option }) => labelKey(option.label) === key);
  return (
    named.find(({ option }) => selected.has(option)) ??
    named.find(({ parent }) => selected.has(parent)) ??
    named.find(({ parent, option }) => parent === option) ??
    (named.length === 1 ? named[0] : undefined)
  );
}

export interface ChipMatches {
  /** The options that chips name, and their parents. */
  readonly options: Selected;
  /** The link that takes an option off, where a chip names that option alone. */
  readonly removeLinks: ReadonlyMap<RowOption, Link | undefined>;
  readonly unmatched: readonly Anchor[];
}

/**
 * A chip names one option or several, and no option is named twice.
 *
 *     <div class="f-res"><div class="ct">
 *       <a href="/z/d71/">整租</a> <a href="/z/z2/">东湖、南山</a>    all three selected
 */
export function selectedByChips(
  rows: readonly FilterRow[],
  chips: readonly Anchor[],
  selected: Selected,
): ChipMatches {
  let candidates = rows
    .flatMap((row) => row.options)
    .flatMap((parent) => [parent, ...parent.children].map((option) => ({ parent, option })));
  const options = new Set<RowOption>();
  const takeOption = (label: string): RowOption | undefined => {
    const found = findByLabel(label, candidates, new Set([...selected, ...options]));
    if (found) {
      candidates = candidates.filter((candidate) => candidate !== found);
      options.add(found.option).add(found.parent);
    }
    return found?.option;
  };

  const removeLinks = new Map<RowOption, Link | undefined>();
  const unmatched: Anchor[] = [];
  for (const chip of chips) {
    const option = takeOption(chip.label);
    if (option) {
      removeLinks.set(option, chip.link);
      continue;
    }
    const parts = chip.label.split(/[,，、|/:：\s]+/).map(takeOption);
    if (parts.every((part) => part === undefined)) {
      unmatched.push(chip);
    }
  }
  return { options, removeLinks, unmatched };
}
