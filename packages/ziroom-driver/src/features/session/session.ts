import { randomBytes } from 'node:crypto';
import { USUAL_PAGE_SIZE } from '@ziroom/analysis';
import { admit, type Command, type Conditions, commit, createFailure, decide, describeConditions, type Filters, findField, lacking, mismatches, noSuchField, optionValues, type Plan, type SearchState, type Skip, startState, toFilters, unreached, valuesOf } from '@ziroom/core';
import { fitsOrder } from '@ziroom/list-parser';
import { err, ok, okAsync, type Result, safeTry } from 'neverthrow';
import { type FilterSchema, KEYWORD_WARNING, type Outcome, type Results, type State } from '../../api/session.ts';
import type { ListTab, LoadedListPage } from '../../reading/list-tab.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import { type Failure } from '../../support/failures.ts';
import { type Task } from '../../support/tasks.ts';

export interface ResultsQuery {
  readonly expectedFilters?: Filters;
  readonly limit: number;
  readonly page: number;
}

/** The state of one search, and the tab that must show it. Its caller runs one method at a time. */
export class Session {
  private machine: SearchState;
  /** Where the tab was left on purpose: the search's first page, or a later one that was read. */
  private resting: { readonly number: number; readonly page: LoadedListPage };

  constructor(
    private readonly tab: ListTab,
    private first: LoadedListPage,
    private readonly startWarnings: readonly string[],
  ) {
    this.machine = startState(first.view.conditions, first.url);
    this.resting = { number: 1, page: first };
  }

  state(): State {
    const { view, url, empty, total } = this.first;
    const warnings = [...(this.machine.version === 1 ? this.startWarnings : []), ...this.first.warnings];
    const lost = lacking(this.machine.conditions, view.conditions);
    if (lost.size > 0)
      warnings.push(`The search was reopened, and the site no longer offers ${describeConditions(lost)}.`);
    return {
      state_version: this.machine.version,
      current_filters: toFilters(view.conditions),
      current_url: url,
      has_results: !empty,
      total,
      ...(warnings.length > 0 && { warnings }),
    };
  }

  schema(name: string | undefined, signal: AbortSignal): Task<FilterSchema> {
    return this.putBack(signal).andThen(({ view }) => {
      const named = name ? findField(view, name) : undefined;
      if (name && !named) return err(createFailure('invalid_argument', noSuchField(view, name).message));
      const fields = (named ? [named] : view.fields).map((field) => ({
        field_id: field.id,
        label: field.label,
        control: field.control,
        options: optionValues(field),
        selected:
          field.control === 'range'
            ? field.options.filter((band) => band.selected).map((band) => band.label)
            : [...valuesOf(view.conditions, field.id)],
      }));
      return ok({ fields, ...this.state() });
    });
  }

  change(command: Command, expectedVersion: number | undefined, signal: AbortSignal): Task<Outcome> {
    return admit(this.machine, command, expectedVersion)
      .asyncAndThen(() => this.putBack(signal))
      .andThen(({ view }) => decide(this.machine, view, command))
      .andThen((decision) =>
        decision.kind === 'skip' ? ok(this.skipped(decision)) : this.carryOut(decision, command, signal),
      );
  }

  results({ expectedFilters, limit, page: number }: ResultsQuery, signal: AbortSignal): Task<Results> {
    const self = this;
    return safeTry(async function* () {
      const first = yield* self.putBack(signal);
      const page = yield* self.turnTo(number, signal);
      const { items, warnings: unread } = await self.tab.cards(page, signal);
      const { conditions } = first.view;
      const differences = mismatches(expectedFilters ?? toFilters(self.machine.intended), conditions);
      const state = self.state();
      const { sort = 'default', location } = state.current_filters;
      const warnings = [...(state.warnings ?? []), ...page.warnings, ...unread];
      if (location) warnings.push(KEYWORD_WARNING);
      if (sort !== 'default' && !fitsOrder(items, sort))
        warnings.push(`The page says ${sort}, but its cards do not bear that out.`);
      if (page.empty && !first.empty)
        warnings.push(`Page ${number} is empty: the results have shrunk since page 1 was loaded.`);
      if (number > 1 && sort === 'default')
        warnings.push('The default order repeats and skips listings across pages. Set a sort to read them all.');
      if (number > 1 && first.cards.count === USUAL_PAGE_SIZE - 1)
        warnings.push('The site may hide one listing after each of pages 1 to 3. search_listings recovers them.');
      return ok({
        items: structuredClone(items.slice(0, limit)),
        more_on_page: Math.max(0, items.length - limit),
        page: number,
        total_pages: first.totalPages,
        capped: first.capped,
        filters_verified: differences.length === 0,
        mismatches: differences,
        fetched_at: page.fetchedAt,
        ...state,
        warnings: [...new Set(warnings)],
      });
    });
  }

  private turnTo(number: number, signal: AbortSignal): Task<LoadedListPage> | Result<LoadedListPage, Failure> {
    const { first, resting } = this;
    if (number > first.totalPages) {
      return err(createFailure('invalid_argument', `There is no page ${number}: total_pages is ${first.totalPages}.`));
    }
    if (number === 1 || number === resting.number) return ok(number === 1 ? first : resting.page);
    return this.tab.turnTo(first, number, signal).andTee((page) => {
      this.resting = { number, page };
    });
  }

  private carryOut({ goal, intended, shortcut }: Plan, command: Command, signal: AbortSignal): Task<Outcome> {
    const self = this;
    return safeTry(async function* () {
      const start = shortcut ? yield* self.tab.open(shortcut, signal) : self.first;
      const { page, arrival } = yield* self.tab.walk(start, goal, signal);
      if (!arrival.reached) {
        yield* self.putBack(signal);
        return ok(self.skipped(unreached(arrival, page.view, command.kind)));
      }
      yield* checkNotAborted(signal);
      const checkpoint = `v${self.machine.version}-${randomBytes(4).toString('hex')}`;
      self.machine = commit(self.machine, { conditions: page.view.conditions, intended, url: page.url }, checkpoint);
      self.restOn(page);
      return ok(self.outcome({ checkpoint }, arrival.dropped));
    });
  }

  /** Reopens the recorded state if an error, a crash or the user has taken the tab elsewhere. */
  private putBack(signal: AbortSignal): Task<LoadedListPage> {
    if (this.tab.shows(this.resting.page)) return okAsync(this.first);
    const { url, conditions } = this.machine;
    return this.tab
      .open(url, signal)
      .andThen((page) => this.tab.walk(page, { conditions, required: new Map() }, signal))
      .andThen(({ page, arrival }) => {
        if (arrival.reached) return ok(this.restOn(page));
        const message = `The site would not show the search again: it did not accept ${describeConditions(arrival.conditions)}. The search is kept: repeat the call, or start another.`;
        return err(createFailure('site_unavailable', message));
      });
  }

  private restOn(page: LoadedListPage): LoadedListPage {
    this.first = page;
    this.resting = { number: 1, page };
    return page;
  }

  private skipped({ reason, message }: Skip): Outcome {
    return this.outcome({ reason, message }, new Map());
  }

  private outcome(facts: Pick<Outcome, 'checkpoint' | 'reason' | 'message'>, dropped: Conditions): Outcome {
    const applied = facts.checkpoint !== undefined;
    return {
      applied,
      skipped: !applied,
      state_changed: applied,
      ...facts,
      dropped_filters: toFilters(dropped),
      ...this.state(),
    };
  }
}
