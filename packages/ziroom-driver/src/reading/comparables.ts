// Reads the listings near a station, from which fair rents there are estimated.
import {
  type Appraisal,
  type AppraisalSubject,
  comparableSearchFor,
  estimateFairRents,
} from '@ziroom/analysis';
import { bilingual, createFailure } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { cityUrl } from '@ziroom/list-parser';
import { range, uniqBy } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../loading/block-policy.ts';
import { checkNotAborted } from '../support/cancellation.ts';
import type { Failure } from '../support/failures.ts';
import type { ListTab, LoadedListPage } from './list-tab.ts';
import { runSearches } from './searches/run-searches.ts';

const MOST_LOADS_A_STATION = 4;

/** Listings with one key have the same comparables. Undefined for one that can have none. */
export function comparablesKey(subject: AppraisalSubject): string | undefined {
  const search = comparableSearchFor(subject);
  return search.kind === 'search' ? `${search.station} ${search.rentalType}` : undefined;
}

/** Spread over the list, since its first pages alone would be all large rooms. */
function laterPages(totalPages: number, loads: number): number[] {
  if (totalPages - 1 <= loads) {
    return range(2, Math.max(2, totalPages + 1));
  }
  return range(1, loads + 1).map(
    (step) => 1 + Math.round((step * (totalPages - 1)) / (loads + 0.5)),
  );
}

/** The comparables of one city. No rent filter is set, so no budget cuts them off. */
export class Comparables {
  readonly failures: Failure[] = [];
  private readonly cards = new Map<string, readonly Item[]>();
  private readonly tried = new Set<string>();

  constructor(private readonly tab: ListTab) {}

  /** Reads each station once. After a block, or at the end of the call, it reads no more. */
  async readFor(subjects: readonly AppraisalSubject[], signal: AbortSignal): Promise<void> {
    for (const subject of subjects) {
      const key = comparablesKey(subject);
      if (this.failures.some((failure) => endsTheCall(failure, signal))) {
        return;
      }
      if (!key || this.tried.has(key)) {
        continue;
      }
      this.tried.add(key);
      const cards = await this.readStation(subject, signal);
      if (cards.isOk()) {
        this.cards.set(key, cards.value);
      } else {
        this.failures.push(cards.error);
      }
    }
  }

  appraise(subjects: readonly AppraisalSubject[]): Appraisal[] {
    const all = uniqBy([...this.cards.values()].flat(), (card) => card.url);
    const appraisals = estimateFairRents(subjects, all);
    return subjects.map((subject, index) => {
      const key = comparablesKey(subject);
      const wasRead = !key || this.cards.has(key);
      return (wasRead && appraisals[index]) || { kind: 'not_read' };
    });
  }

  private async readStation(
    subject: AppraisalSubject,
    signal: AbortSignal,
  ): Promise<Result<Item[], Failure>> {
    const { tab } = this;
    const loadsBefore = tab.pagesOpened;
    const first = await this.openStation(subject, signal);
    if (first.isErr()) {
      return err(first.error);
    }
    const cards = [...(await tab.cards(first.value, signal)).items];
    const loadsLeft = Math.max(0, MOST_LOADS_A_STATION - (tab.pagesOpened - loadsBefore));
    for (const number of laterPages(first.value.totalPages, loadsLeft)) {
      const page = await tab.turnTo(first.value, number, signal);
      if (page.isErr()) {
        return err(page.error);
      }
      cards.push(...(await tab.cards(page.value, signal)).items);
    }
    // Prices that there was no time to read must not pass for too few comparables.
    return checkNotAborted(signal).map(() => cards);
  }

  private async openStation(
    subject: AppraisalSubject,
    signal: AbortSignal,
  ): Promise<Result<LoadedListPage, Failure>> {
    const search = comparableSearchFor(subject);
    const place = [subject.metro?.line, subject.metro?.station].filter(Boolean).join('/');
    const rental_type = search.kind === 'search' ? [search.rentalType] : [];
    const plan = {
      url: cityUrl(this.tab.city),
      filters: { metro: [place], rental_type },
      sort: 'area_desc' as const,
    };
    const found = await runSearches(this.tab, plan, signal);
    return found.andThen(({ searches: [opened] }) =>
      opened && opened.unsetValues.length === 0
        ? ok(opened.page)
        : err(
            createFailure(
              'site_unavailable',
              bilingual(
                `The site's filters do not offer ${place}.`,
                `网站的筛选项里没有${place}。`,
              ),
            ),
          ),
    );
  }
}
