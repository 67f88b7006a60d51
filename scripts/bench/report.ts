export interface Cost {
  readonly ms: number;
  /** What a model would read. */
  readonly bytes: number;
  readonly loads?: number;
}

export function describeLoads(loads: number): string {
  return `${loads} load${loads === 1 ? '' : 's'}`;
}

export function formatCost({ ms, bytes, loads }: Cost): string {
  const time = ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
  const count = loads === undefined ? [] : [describeLoads(loads)];
  return [...count, time, ...(bytes ? [`${(bytes / 1000).toFixed(1)} KB`] : [])].join(', ');
}

function ratio(ours: Cost, other: Cost): string {
  return `${(ours.ms / other.ms).toFixed(2)}×`;
}

/** A row of the table in docs/performance.md. */
export function row(...cells: string[]): void {
  console.log(`| ${[0, 1, 2, 3].map((index) => cells[index] ?? '').join(' | ')} |`);
}

/** Another side's cost, and our time as a multiple of its. */
export function beside(ours: Cost, other: Cost): string {
  return `${formatCost(other)} (ours: ${ratio(ours, other)})`;
}
