import { type Command, checkCommand } from '../src/commands.ts';
import { toFilters } from '../src/conditions.ts';
import { decide } from '../src/decide.ts';
import { movesToward } from '../src/moves.ts';
import { goalMissed } from '../src/skips.ts';
import { commit, startState } from '../src/state.ts';
import { afterMove, pageFor, stateAt, urlOf } from './model-site.ts';

/**
 * The machine, driven over the model site. `misbehave` may alter what each load shows, or fail it.
 */
export function modelSearch({ chips = true, misbehave = (asked, _before) => asked } = {}) {
  const search = {
    state: startState(new Map(), urlOf(new Map())),
    loads: 0,
    get filters() {
      return toFilters(search.state.conditions);
    },
    run(command: Command, version?: number) {
      let page = pageFor(search.state.conditions, chips);
      const decision = checkCommand(search.state, command, version).andThen(() =>
        decide(search.state, page, command),
      );
      if (decision.isErr()) {
        return { error: decision.error };
      }
      if (decision.value.kind === 'skip') {
        return decision.value;
      }
      const { goal, intended, shortcut } = decision.value;
      const load = (asked) => {
        search.loads += 1;
        const shown = misbehave(asked, page.conditions);
        if (shown) {
          page = pageFor(shown, chips);
        }
        return shown;
      };
      const down = { error: { code: 'site_unavailable' } };
      if (shortcut && !load(stateAt(shortcut))) {
        return down;
      }
      const walk = movesToward(page, goal);
      let step = walk.next();
      for (; !step.done; step = walk.next(page)) {
        if (!load(afterMove(page.conditions, step.value))) {
          return down;
        }
      }
      if (step.value.kind !== 'reached') {
        return goalMissed(step.value, page, command.kind);
      }
      const checkpoint = `c${search.state.version}`;
      search.state = commit(
        search.state,
        { conditions: page.conditions, intended, url: urlOf(page.conditions) },
        checkpoint,
      );
      return { applied: true, checkpoint, dropped: toFilters(step.value.dropped) };
    },
    select: (field, option, selected = true) =>
      search.run({ kind: 'select', field, option, selected }),
  };
  return search;
}
