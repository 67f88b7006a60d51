import { randomBytes } from 'node:crypto';
import type { PricedListPage } from '@ziroom/analysis';
import {
  type Command,
  type Conditions,
  checkCommand,
  commit,
  createFailure,
  decide,
  describeConditions,
  type Filters,
  findField,
  goalMissed,
  mismatches,
  NO_CONDITIONS,
  noSuchField,
  type Plan,
  respellConditions,
  respellingNotes,
  type SearchState,
  type Skip,
  startState,
  toFilters,
  withInputNotes,
} from '@ziroom/core';
import { withDateFree } from '@ziroom/detail-parser';
import { uniq } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import type { FilterSchema, Outcome, Results, State } from '../../api/session.ts';
import type { Say } from '../../messages/index.ts';
import type { ListTab, LoadedListPage } from '../../reading/list-tab.ts';
import { toReadPage } from '../../reading/read-list-page.ts';
import type { StartPage } from '../../reading/searches/start-page.ts';
import { checkNotAborted } from '../../support/cancellation.ts';
import type { Failure } from '../../support/failures.ts';
import { todayInChina } from '../../support/today.ts';
import { fieldReply, resultWarnings, stateReply } from './session-replies.ts';

export interface ResultsQuery {
  readonly expectedFilters?: Filters;
  readonly limit: number;
  readonly page: number;
}

/** The state of one search, and the tab that must show it. Its caller runs one method at a time. */
export class Session {
  private searchState: SearchState;
  /** The first page of the search as it now is. */
  private first: LoadedListPage;
  /** Where the tab was left on purpose: the first page, or a later one that was read. */
  private current: { readonly number: number; readonly page: LoadedListPage };

  constructor(
    private readonly tab: ListTab,
    private readonly start: StartPage,
    private readonly say: Say,
    /** Is given each page of results that is read, whose cards override remembered ones. */
    private readonly observe: (page: PricedListPage) => Promise<void>,
  ) {
    this.first = start.page;
    this.current = { number: 1, page: start.page };
    this.searchState = startState(start.page.view.conditions, start.page.url);
  }

  state(): State {
    return stateReply(this.searchState, this.first, this.start, this.say);
  }

  async schema(
    name: string | undefined,
    signal: AbortSignal,
  ): Promise<Result<FilterSchema, Failure>> {
    const shown = await this.ensureShown(signal);
    if (shown.isErr()) {
      return err(shown.error);
    }
    const { view } = this.first;
    const named = name ? findField(view, name) : undefined;
    if (name && !named) {
      return err(createFailure('invalid_argument', noSuchField(view, name).note));
    }
    const fields = (named ? [named] : view.fields).map((field) => fieldReply(field, this.first));
    return ok({ fields, ...this.state() });
  }

  async change(
    command: Command,
    expectedVersion: number | undefined,
    signal: AbortSignal,
  ): Promise<Result<Outcome, Failure>> {
    const checked = checkCommand(this.searchState, command, expectedVersion);
    if (checked.isErr()) {
      return err(checked.error);
    }
    const shown = await this.ensureShown(signal);
    const decision = shown.andThen(() => decide(this.searchState, this.first.view, command));
    if (decision.isErr()) {
      return err(decision.error);
    }
    const outcome =
      decision.value.kind === 'skip'
        ? ok(this.skipOutcome(decision.value))
        : await this.carryOut(decision.value, command, signal);
    return outcome.map((reply) => this.withRespelling(reply, command));
  }

  async results(query: ResultsQuery, signal: AbortSignal): Promise<Result<Results, Failure>> {
    const { expectedFilters = toFilters(this.searchState.intended), limit, page: number } = query;
    const opened = await this.openPage(number, signal);
    if (opened.isErr()) {
      return err(opened.error);
    }
    const { first } = this;
    const page = opened.value;
    const cards = await this.tab.cards(page, signal);
    const { items, problems } = cards;
    await toReadPage(page, cards, number, signal).asyncMap(this.observe);
    const differences = mismatches(expectedFilters, first.view.conditions, first.view.fields);
    const state = this.state();
    const notes = [...page.caveats, ...problems, ...resultWarnings(first, { number, page, items })];
    return ok({
      items: structuredClone(items.slice(0, limit)).map((item) =>
        withDateFree(item, todayInChina()),
      ),
      more_on_page: Math.max(0, items.length - limit),
      page: number,
      total_pages: first.totalPages,
      capped: first.capped,
      filters_verified: differences.length === 0,
      mismatches: differences,
      fetched_at: new Date(page.at).toISOString(),
      ...state,
      warnings: uniq([...(state.warnings ?? []), ...notes.map(this.say)]),
    });
  }

  /** Says which of the page's options was taken for the one that was typed. */
  private withRespelling(outcome: Outcome, command: Command): Outcome {
    const holds = outcome.applied || outcome.reason === 'already_applied';
    if (command.kind !== 'select' || !holds) {
      return outcome;
    }
    const notes = respellingNotes(this.first.view, command.field, command.option);
    return withInputNotes(outcome, notes, this.say);
  }

  private async openPage(
    number: number,
    signal: AbortSignal,
  ): Promise<Result<LoadedListPage, Failure>> {
    const shown = await this.ensureShown(signal);
    if (shown.isErr()) {
      return err(shown.error);
    }
    const { first, current } = this;
    if (number > first.totalPages) {
      const { totalPages } = first;
      return err(
        createFailure('invalid_argument', {
          code: 'session_page_past_end',
          page: number,
          totalPages,
        }),
      );
    }
    if (number === 1) {
      return ok(first);
    }
    if (number === current.number) {
      return ok(current.page);
    }
    const page = await this.tab.turnTo(first, number, signal);
    if (page.isOk()) {
      this.current = { number, page: page.value };
    }
    return page;
  }

  private async carryOut(
    plan: Plan,
    command: Command,
    signal: AbortSignal,
  ): Promise<Result<Outcome, Failure>> {
    const from = plan.shortcut ? await this.tab.open(plan.shortcut, signal) : ok(this.first);
    if (from.isErr()) {
      return err(from.error);
    }
    const moved = await this.tab.moveToward(from.value, plan.goal, signal);
    if (moved.isErr()) {
      return err(moved.error);
    }
    const { page, outcome } = moved.value;
    if (outcome.kind !== 'reached') {
      const rolledBack = await this.ensureShown(signal);
      return rolledBack.map(() => this.skipOutcome(goalMissed(outcome, page.view, command.kind)));
    }
    await this.tab.readPerishablePrices(page, signal);
    return checkNotAborted(signal).map(() => this.commitChange(page, plan, outcome.dropped));
  }

  private commitChange(page: LoadedListPage, plan: Plan, dropped: Conditions): Outcome {
    const checkpoint = `v${this.searchState.version}-${randomBytes(4).toString('hex')}`;
    const intended = respellConditions(plan.intended, page.view);
    const after = { conditions: page.view.conditions, intended, url: page.url };
    this.searchState = commit(this.searchState, after, checkpoint);
    this.setFirstPage(page);
    return {
      applied: true,
      skipped: false,
      state_changed: true,
      checkpoint,
      dropped_filters: toFilters(dropped),
      ...this.state(),
    };
  }

  private skipOutcome({ reason, note }: Skip): Outcome {
    return {
      applied: false,
      skipped: true,
      state_changed: false,
      reason,
      message: this.say(note),
      dropped_filters: {},
      ...this.state(),
    };
  }

  /** Reopens the recorded state if an error, a crash or the user has taken the tab elsewhere. */
  private async ensureShown(signal: AbortSignal): Promise<Result<void, Failure>> {
    if (this.tab.shows(this.current.page)) {
      return ok();
    }
    const { url, conditions } = this.searchState;
    const opened = await this.tab.open(url, signal);
    if (opened.isErr()) {
      return err(opened.error);
    }
    const moved = await this.tab.moveToward(
      opened.value,
      { conditions, required: NO_CONDITIONS },
      signal,
    );
    if (moved.isErr()) {
      return err(moved.error);
    }
    const { page, outcome } = moved.value;
    if (outcome.kind !== 'reached') {
      const refused = describeConditions(outcome.conditions);
      return err(
        createFailure('site_unavailable', { code: 'session_not_reopened', conditions: refused }),
      );
    }
    await this.tab.readPerishablePrices(page, signal);
    this.setFirstPage(page);
    return ok();
  }

  private setFirstPage(page: LoadedListPage): void {
    this.first = page;
    this.current = { number: 1, page };
  }
}
