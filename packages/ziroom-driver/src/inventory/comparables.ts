// Reads the listings at stations, from which fair rents there are estimated. They are all that a
// station has, or a sample spread over its list, and never whatever a search happened to read.
import { ANY_RENT, needOfAll, type RoomQuery, stationKey } from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { groupBy, memoize, range } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { endsTheCall } from '../loading/block-policy.ts';
import type { Failure } from '../support/failures.ts';
import { samplePage } from './list-pages.ts';
import { type Excess, readRooms, recallRooms } from './rooms.ts';
import {
  findStationLabels,
  type NamedStation,
  queryAtStations,
  type StationLabels,
} from './stations.ts';
import type { Visit } from './visit.ts';

/** A ranking must be the same however it was come by, so it reads each station `whole`. */
export type Depth = 'whole' | 'sample';

const PAGES_OF_A_SAMPLE = 4;
const ALL = needOfAll({ trustsCount: true });

/** Spread over the list, since its first pages alone would be all large rooms. */
function laterPages(totalPages: number): number[] {
  const loads = PAGES_OF_A_SAMPLE - 1;
  if (totalPages - 1 <= loads) {
    return range(2, Math.max(2, totalPages + 1));
  }
  return range(1, loads + 1).map(
    (step) => 1 + Math.round((step * (totalPages - 1)) / (loads + 0.5)),
  );
}

/** The comparables of one rental type in one city. */
export class Comparables {
  readonly failures: Failure[] = [];
  excess?: Excess;
  /** About how many loads it would take to read what was left unread. */
  loadsLeft = 0;
  /** By the key of each station that was read. */
  private readonly cardsAt = new Map<string, readonly Item[]>();
  private readonly tried = new Set<string>();
  private readonly keyOf = memoize(stationKey);

  constructor(
    private readonly visit: Visit,
    private readonly city: City,
    private readonly rentalType: string,
    private readonly depth: Depth,
  ) {}

  get cards(): Item[] {
    return [...this.cardsAt.values()].flat();
  }

  get isStopped(): boolean {
    const { signal } = this.visit;
    return this.excess !== undefined || this.failures.some((each) => endsTheCall(each, signal));
  }

  hasRead(station: string): boolean {
    return this.cardsAt.has(this.keyOf(station));
  }

  /** Reads each station once. One that the site's menu lacks is left unread. */
  async read(stations: readonly NamedStation[]): Promise<void> {
    const untried = stations.filter(({ name }) => !this.tried.has(this.keyOf(name)));
    const due = [...new Map(untried.map((each) => [this.keyOf(each.name), each])).values()];
    if (due.length === 0 || this.isStopped) {
      return;
    }
    for (const { name } of due) {
      this.tried.add(this.keyOf(name));
    }
    const labels = await findStationLabels(this.visit, this.city, due);
    if (labels.isErr()) {
      this.fail(labels.error, due.length);
    } else if (this.depth === 'whole') {
      await this.readWhole(labels.value);
    } else {
      await this.readSamples(labels.value);
    }
  }

  private fail(failure: Failure, loadsLeft: number): void {
    this.failures.push(failure);
    this.loadsLeft += loadsLeft;
  }

  private keep(labels: StationLabels, query: RoomQuery, cards: readonly Item[]): void {
    const searched = new Set(query.scopes.flatMap(({ fields }) => fields.metro ?? []));
    const byStation = groupBy(cards, ({ metro }) => this.keyOf(metro?.station ?? ''));
    for (const [name] of [...labels].filter(([, label]) => searched.has(label))) {
      this.cardsAt.set(this.keyOf(name), byStation[this.keyOf(name)] ?? []);
    }
  }

  private async readWhole(labels: StationLabels): Promise<void> {
    const query = await queryAtStations(this.visit, this.city, labels, this.rentalType);
    if (query.isErr()) {
      this.fail(query.error, labels.size);
      return;
    }
    const read = await readRooms(this.visit, { city: this.city, query: query.value, need: ALL });
    this.failures.push(...read.failures.map(({ failure }) => failure));
    this.excess = read.excess;
    this.loadsLeft += read.coverage.loadsLeft;
    // A listing that the site hides past finding does not bias the rest.
    if (read.coverage.loadsLeft === 0 || (read.failures.length === 0 && !read.excess)) {
      this.keep(labels, query.value, read.cards);
    }
  }

  private async readSamples(labels: StationLabels): Promise<void> {
    for (const entry of labels) {
      const sampled = this.isStopped ? ok() : await this.readSample(new Map([entry]));
      if (sampled.isErr()) {
        this.fail(sampled.error, PAGES_OF_A_SAMPLE);
      }
    }
  }

  private async readSample(station: StationLabels): Promise<Result<void, Failure>> {
    const query = await queryAtStations(this.visit, this.city, station, this.rentalType);
    if (query.isErr()) {
      return err(query.error);
    }
    const cards = await this.sample(query.value);
    return cards.map((sampled) => this.keep(station, query.value, sampled));
  }

  private async sample(query: RoomQuery): Promise<Result<readonly Item[], Failure>> {
    const { visit, city } = this;
    const remembered = recallRooms(visit, { city, query, need: ALL });
    const [scope] = query.scopes;
    if (!scope || remembered.coverage.loadsLeft === 0) {
      visit.uses(remembered.coverage.oldest);
      return ok(remembered.cards);
    }
    const list = { scope, rents: ANY_RENT, sort: 'area_desc' as const };
    const first = await samplePage(visit, city, { ...list, number: 1 });
    if (first.isErr()) {
      return err(first.error);
    }
    const cards = [...first.value.cards];
    for (const number of laterPages(first.value.totalPages)) {
      const page = await samplePage(visit, city, { ...list, sort: first.value.sort, number });
      if (page.isErr()) {
        return err(page.error);
      }
      cards.push(...page.value.cards);
    }
    return ok(cards);
  }
}
