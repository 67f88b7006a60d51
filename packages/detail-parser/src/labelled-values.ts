// A detail page's facts are found by their labels, wherever on the page those have moved.
import { all, type Element, one, parentOf, text } from './html.ts';

export type LabelledValues = ReadonlyMap<string, string>;

export const TOOLTIP = '.distance_tip';
/** A page has a dozen. The cut keeps a runaway one from taking quadratic time. */
const MAX_LABELS = 60;
/** `--`, `暂无数据`. */
const PLACEHOLDER = /^(-+|暂无.*)$/;

/** The value in the nearest box around a label. A box with other labels may hold their values. */
function findValue(
  label: Element,
  labelSelector: string,
  valueSelector: string,
): Element | undefined {
  const parent = parentOf(label);
  return [parent, parentOf(parent)]
    .filter((box) => all(box, labelSelector).length === 1)
    .map((box) => one(box, valueSelector))
    .find(Boolean);
}

/** Each label's value, last label first. Of a repeated label, the first value is kept. */
export function readLabelledValues(
  within: Element | undefined,
  labelSelector: string,
  valueSelector: string,
): LabelledValues {
  const values = new Map<string, string>();
  const labels = all(within, labelSelector).slice(0, MAX_LABELS);
  for (const label of labels.toReversed()) {
    const name = text(label).replace(/\s|[:：]$/g, '');
    const value = text(findValue(label, labelSelector, valueSelector), TOOLTIP);
    if (name && value && !PLACEHOLDER.test(value)) {
      values.set(name, value);
    }
  }
  return values;
}

export function findLabel(values: LabelledValues, pattern: RegExp): string | undefined {
  return [...values.keys()].find((label) => pattern.test(label));
}

/** The value of the first label that matches, or an empty string. */
export function valueFor(values: LabelledValues, pattern: RegExp): string {
  const label = findLabel(values, pattern);
  return label === undefined ? '' : (values.get(label) ?? '');
}
