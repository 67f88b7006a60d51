import type { Conditions } from './conditions.ts';

export const CHECKPOINTS_KEPT = 100;

export interface Snapshot {
  /** What the page showed. */
  readonly conditions: Conditions;
  /** What the caller applied and has not removed. It outlasts a condition that the site dropped. */
  readonly intended: Conditions;
  readonly url: string;
}

export interface SearchState extends Snapshot {
  readonly version: number;
  /** Oldest first. */
  readonly checkpoints: readonly (Snapshot & { readonly id: string })[];
}

export function startState(conditions: Conditions, url: string): SearchState {
  return { version: 1, conditions, intended: conditions, url, checkpoints: [] };
}

/** The state after an applied change, with the state before it kept as `checkpoint`. */
export function commit(
  { version, checkpoints, ...before }: SearchState,
  after: Snapshot,
  checkpoint: string,
): SearchState {
  return {
    ...after,
    version: version + 1,
    checkpoints: [...checkpoints, { ...before, id: checkpoint }].slice(-CHECKPOINTS_KEPT),
  };
}
