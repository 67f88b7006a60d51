// What to beware of.
import type { DrawbackEntry } from '@ziroom/analysis';
import type { ComponentChildren, VNode } from 'preact';

export function Warnings({
  items,
}: {
  readonly items: readonly ComponentChildren[];
}): VNode | null {
  if (items.length === 0) {
    return null;
  }
  return (
    <ul class="warnings">
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}

export interface DrawbacksProps {
  readonly drawbacks: readonly DrawbackEntry[];
  /** Other doubts in Chinese, such as a listing's `warnings`. They come after the drawbacks. */
  readonly warnings?: readonly string[];
}

export function Drawbacks({ drawbacks, warnings = [] }: DrawbacksProps): VNode {
  return <Warnings items={[...new Set([...drawbacks.map(({ text }) => text), ...warnings])]} />;
}
