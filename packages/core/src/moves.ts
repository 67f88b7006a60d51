import { type Conditions, conditionsKey, missingFrom } from './conditions.ts';
import type { FilterPanel } from './filter-panel.ts';
import { type Goal, type Move, nextMoves } from './next-moves.ts';
import { respellConditions } from './resolve-label.ts';

export interface GoalMissed {
  readonly kind: 'not_offered' | 'not_retained';
  /** Those that could not be set, or taken off. */
  readonly conditions: Conditions;
}

export type GoalOutcome = { readonly kind: 'reached'; readonly dropped: Conditions } | GoalMissed;

function mostMoves(start: FilterPanel, goal: Goal): number {
  const values = [...start.conditions.values(), ...goal.conditions.values()].flat();
  return 6 + 3 * values.length;
}

function respellGoal(goal: Goal, page: FilterPanel): Goal {
  return {
    ...goal,
    conditions: respellConditions(goal.conditions, page),
    required: respellConditions(goal.required, page),
  };
}

/** The outcome when moves are left, but all have been tried. */
function givenUp(page: FilterPanel, goal: Goal): GoalMissed {
  const missing = missingFrom(page.conditions, goal.conditions);
  const extra = missingFrom(goal.conditions, page.conditions);
  return { kind: 'not_retained', conditions: missing.size > 0 ? missing : extra };
}

/** The outcome when no move is left. */
function finished(page: FilterPanel, goal: Goal): GoalOutcome {
  const absent = missingFrom(page.conditions, goal.required);
  if (absent.size > 0) {
    return { kind: 'not_offered', conditions: absent };
  }
  return { kind: 'reached', dropped: missingFrom(page.conditions, goal.conditions) };
}

/**
 * The one loop behind every change. It yields the next move, and is given the page that the move
 * led to. It never makes the same move from the same conditions twice, and its moves are bounded.
 */
export function* movesToward(
  start: FilterPanel,
  asked: Goal,
): Generator<Move, GoalOutcome, FilterPanel> {
  const tried = new Set<string>();
  let page = start;
  let goal = asked;
  for (;;) {
    goal = respellGoal(goal, page);
    const alternatives = nextMoves(page, goal, start.conditions);
    if (alternatives.length === 0) {
      return finished(page, goal);
    }
    const from = conditionsKey(page.conditions);
    const next = alternatives.find(({ name }) => !tried.has(from + name));
    if (!next || tried.size >= mostMoves(start, goal)) {
      return givenUp(page, goal);
    }
    tried.add(from + next.name);
    page = yield next.move;
    if (next.adds && missingFrom(page.conditions, next.adds).size > 0) {
      return { kind: 'not_retained', conditions: next.adds };
    }
  }
}
