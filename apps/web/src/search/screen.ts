// The widths at which the page changes what it shows. search.css has the same ones.
import { type ReadonlySignal, signal } from '@preact/signals';

function atLeast(width: number): ReadonlySignal<boolean> {
  const query = matchMedia(`(min-width: ${width}px)`);
  const matches = signal(query.matches);
  query.addEventListener('change', () => {
    matches.value = query.matches;
  });
  return matches;
}

export const hasSidebar: ReadonlySignal<boolean> = atLeast(900);
export const hasDiagramsBeside: ReadonlySignal<boolean> = atLeast(1200);
