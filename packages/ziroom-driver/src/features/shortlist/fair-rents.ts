// The fair rents that `rank_by: "value"` goes by.
import { type Appraisal, describeNoEstimate, FAIR_RENT_BASIS } from '@ziroom/analysis';
import { bilingual, inChinese } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import { groupBy } from 'es-toolkit';
import { Comparables, comparablesKey } from '../../reading/comparables.ts';
import type { ListTab } from '../../reading/list-tab.ts';
import type { Failure } from '../../support/failures.ts';

/** Each takes up to four loads. */
const MOST_STATIONS = 10;

export class FairRents {
  /** The stations, with their rental types, that were past the limit. */
  private stationsLeft = 0;
  private readonly comparables: Comparables;
  private appraisals?: Map<string, Appraisal | undefined>;

  constructor(tab: ListTab) {
    this.comparables = new Comparables(tab);
  }

  get failures(): readonly Failure[] {
    return this.comparables.failures;
  }

  get coversAllStations(): boolean {
    return this.stationsLeft === 0;
  }

  /** Reads the stations that have the most of `cards`. Until then, no card has an estimate. */
  async readFor(cards: readonly Item[], signal: AbortSignal): Promise<void> {
    const eligible = cards.filter((card) => comparablesKey(card));
    const stations = Object.values(groupBy(eligible, (card) => comparablesKey(card) ?? ''));
    const largest = stations.toSorted((a, b) => b.length - a.length).slice(0, MOST_STATIONS);
    this.stationsLeft = stations.length - largest.length;
    await this.comparables.readFor(largest.flat(), signal);
    const appraisals = this.comparables.appraise(cards);
    this.appraisals = new Map(cards.map((card, index) => [card.url, appraisals[index]]));
  }

  appraisalOf(card: Item): Appraisal | undefined {
    if (this.appraisals && !this.appraisals.has(card.url)) {
      this.appraisals.set(card.url, this.comparables.appraise([card])[0]);
    }
    return this.appraisals?.get(card.url);
  }

  /** The rent as a share of its estimate. */
  scoreOf(card: Item): number | undefined {
    const appraisal = this.appraisalOf(card);
    if (appraisal?.kind !== 'estimate' || appraisal.rent === undefined) {
      return undefined;
    }
    return appraisal.rent / appraisal.fair_rent.estimate;
  }

  warningsFor(items: readonly Item[]): string[] {
    const reasons = items.flatMap((item) => {
      const appraisal = this.appraisalOf(item);
      return appraisal && appraisal.kind !== 'estimate'
        ? bilingual(
            `For some items: ${describeNoEstimate(appraisal)}`,
            `部分房源${inChinese(describeNoEstimate(appraisal))}`,
          )
        : [];
    });
    const pastLimit = bilingual(
      `Fair rents were estimated at ${MOST_STATIONS} stations, and not at ${this.stationsLeft} more. Narrow the place to rank them all.`,
      `只估算了 ${MOST_STATIONS} 个车站的合理租金，还有 ${this.stationsLeft} 个没有估算。缩小范围才能全部参与排名。`,
    );
    return [FAIR_RENT_BASIS, ...(this.coversAllStations ? [] : [pastLimit]), ...reasons];
  }
}
