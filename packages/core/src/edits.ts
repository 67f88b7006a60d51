// What a command does to the values of its field.
import type { FieldCommand } from './commands.ts';
import { covers, rentValues, sameValue, type Value } from './conditions.ts';
import { type Field, findOption } from './filter-panel.ts';
import { bandRange } from './filters.ts';
import { ANY, isChildOf, sameLabel, tidy } from './labels.ts';
import { resolveLabel } from './resolve-label.ts';
import { ALREADY_APPLIED, ambiguousOption, noSuchOption, type Skip } from './skips.ts';

export interface Edit {
  readonly kind: 'edit';
  apply(values: readonly Value[]): readonly Value[];
  /** What the page must show afterwards. */
  readonly adds: readonly Value[];
  /** The label of the rent band that was chosen. */
  readonly band?: string;
}

function setTo(values: readonly Value[]): Edit {
  return { kind: 'edit', apply: () => values, adds: values };
}

function parentOf(field: Field, value: string): string {
  return findOption(field, value)?.parent.label ?? value;
}

/** In a nested field, a child joins its siblings, and anything else starts the field over. */
function select(field: Field, value: string): Edit {
  const parent = parentOf(field, value);
  if (field.control !== 'multi' || (field.nested && parent === value)) {
    return setTo([value]);
  }
  const stays = (held: Value): boolean =>
    typeof held === 'string' &&
    !sameLabel(held, value) &&
    (!field.nested || isChildOf(held, parent));
  return { kind: 'edit', apply: (values) => [...values.filter(stays), value], adds: [value] };
}

/** A parent outlasts its last child. */
function deselect(field: Field, value: string): Edit {
  const parent = parentOf(field, value);
  const apply = (values: readonly Value[]): readonly Value[] => {
    if (!covers(values, value)) {
      return values;
    }
    const left = values.filter((held) => !covers([held], value));
    return left.length === 0 && parent !== value ? [parent] : left;
  };
  return { kind: 'edit', apply, adds: [] };
}

function bandEdit(field: Field, band: string, selected: boolean): Edit | Skip {
  const range = bandRange(band);
  if (!range) {
    return noSuchOption(field, band);
  }
  const bounds = rentValues(range);
  if (selected) {
    return { ...setTo(bounds), band };
  }
  const isOther = (held: Value): boolean => !bounds.some((bound) => sameValue(held, bound));
  return { kind: 'edit', apply: (values) => values.filter(isOther), adds: [] };
}

function optionEdit(field: Field, option: string, selected: boolean): Edit | Skip {
  if (sameLabel(option, ANY) || (field.control === 'sort' && option === 'default')) {
    return selected ? setTo([]) : ALREADY_APPLIED;
  }
  const resolved = resolveLabel(field, option);
  if (resolved.kind === 'absent') {
    return noSuchOption(field, option);
  }
  if (resolved.kind === 'ambiguous') {
    return ambiguousOption(field, option, resolved.values);
  }
  if (field.control === 'range') {
    return bandEdit(field, resolved.value, selected);
  }
  return selected ? select(field, resolved.value) : deselect(field, resolved.value);
}

export function editFor(field: Field, command: FieldCommand): Edit | Skip {
  switch (command.kind) {
    case 'select':
      return optionEdit(field, command.option, command.selected);
    case 'locate':
      return setTo([tidy(command.keyword)]);
    case 'range':
      return setTo(rentValues(command.range));
    case 'sort':
      return optionEdit(field, command.sort, true);
    case 'reset':
      return setTo([]);
  }
}
