import type { JSX } from 'preact';

export interface ChipProps {
  readonly label: string;
  /** Makes it one of a group of radio buttons. Otherwise it is a checkbox. */
  readonly group?: string;
  readonly checked: boolean;
  /** How many rooms it leaves. */
  readonly count?: number | undefined;
  readonly onChange: (checked: boolean) => void;
}

export function Chip({ label, group, checked, count, onChange }: ChipProps): JSX.Element {
  const shared = {
    checked,
    onChange: (event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.checked),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control.
    <label class="search-chip">
      {group ? (
        <input type="radio" name={group} {...shared} />
      ) : (
        <input type="checkbox" {...shared} />
      )}
      <span>{label}</span>
      {count !== undefined && <small> {count} 套</small>}
    </label>
  );
}

/** The list with the value if it was not there, and without it if it was. */
export function toggled<Value>(values: readonly Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((each) => each !== value) : [...values, value];
}
