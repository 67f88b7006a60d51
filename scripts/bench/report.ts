// The tables of docs/performance.md.

export interface Target {
  readonly words: string;
  readonly isMet: boolean;
}

export interface Row {
  readonly what: string;
  readonly ours: string;
  /** What it is held against, in the same run. */
  readonly against?: string;
  readonly targets?: readonly Target[];
}

function line(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

export function beginTable(heading: string): void {
  const columns = ['What', 'Ours', 'Against', 'Target'];
  console.log(['', `### ${heading}`, '', line(columns), line(columns.map(() => '---'))].join('\n'));
}

export function printRow({ what, ours, against = '', targets = [] }: Row): void {
  const verdicts = targets.map(({ words, isMet }) => `${words}: ${isMet ? 'met' : '**missed**'}`);
  console.log(line([what, ours, against, verdicts.join('; ')]));
}

export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatTime(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function formatBytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

/** Our figure as a multiple of the other, in brackets. */
export function formatRatio(ours: number, other: number): string {
  return `(${(ours / other).toFixed(2)}×)`;
}

export function atMostTimes(most: number, ours: number, other: number, of = ''): Target {
  return { words: `${most}× ${of}`.trim(), isMet: ours <= most * other };
}
