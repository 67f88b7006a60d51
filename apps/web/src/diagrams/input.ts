// Pointers and keys, as both diagrams take them.
import type { Spot } from '@ziroom/view';

/** Where the pointer is, within the element that listens. */
export function spotOfEvent(event: MouseEvent): Spot {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Does what `actions` holds for the key. Other keys, and the browser's shortcuts, are left alone. */
export function runKey(event: KeyboardEvent, actions: Readonly<Record<string, () => void>>): void {
  const action = actions[event.key];
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
}
