import {
  type Arrival,
  describeConditions,
  failure,
  type Goal,
  type Link,
  type Move,
  pursue,
  sameConditions,
} from '@ziroom/core';
import type { Cards } from '@ziroom/detail-parser';
import { err, ok, okAsync, type Result, safeTry } from 'neverthrow';
import type { Tab } from '../backend.ts';
import { type City, cityAt } from '../site/cities.ts';
import { type ListPage, maySort, pageUrl, readListPage, withSort } from '../site/list-page.ts';
import { cityUrl, isListPath, unfolded, withKeyword, withRent } from '../site/list-url.ts';
import { type Fault, type Task, task } from '../task.ts';
import { serverError, strayed, unrecognised } from '../visit/faults.ts';
import type { Visit, Visitor } from '../visit/visitor.ts';

export type Shown = ListPage & { readonly fetchedAt: string };

/** A tab on one city's list. It makes the moves that core names, and reads each page once. */
export class ListTab {
  private readonly tab: Tab;
  private current?: Shown;
  private readonly priced = new WeakMap<ListPage['cards'], Cards>();

  constructor(
    private readonly visitor: Visitor,
    readonly city: City,
  ) {
    this.tab = visitor.backend.newTab();
  }

  /** Whether the window still shows `page`. */
  shows(page: Shown): boolean {
    return this.current === page && !this.tab.moved;
  }

  open(url: string, signal: AbortSignal): Task<Shown> {
    return this.load({ url: unfolded(url) }, signal);
  }

  /** Goes from `start` toward the goal. `page` is where it ended, whether it got there or not. */
  walk(start: Shown, goal: Goal, signal: AbortSignal): Task<{ page: Shown; arrival: Arrival }> {
    return task(async () => {
      const moves = pursue(start.view, goal);
      let page = start;
      for (let step = moves.next(page.view); ; step = moves.next(page.view)) {
        if (step.done) return ok({ page, arrival: step.value });
        const next = await this.make(step.value, page, signal);
        if (next.isErr()) return err(next.error);
        page = next.value;
      }
    });
  }

  /** A later page of the search that `first` shows, checked to be that page of that search. */
  turnTo(first: Shown, number: number, signal: AbortSignal): Task<Shown> {
    const url = pageUrl(first, number);
    return this.open(url, signal).andThen((page) => {
      const wrong = (what: string): Result<never, Fault> =>
        err(
          failure(
            'site_unavailable',
            `Asked for page ${number}, the site served ${what}, which was not read. Try again.`,
          ),
        );
      if (!sameConditions(page.view.conditions, first.view.conditions)) {
        return wrong(`a search for ${describeConditions(page.view.conditions)}`);
      }
      const urls = ({ cards }: Shown): string =>
        cards
          .finish(new Map())
          .items.map((item) => item.url)
          .join();
      const isThatPage = page.pageNumbers.length > 0 ? page.pageNumbers.includes(number) : urls(page) !== urls(first);
      return page.empty || isThatPage ? ok(page) : wrong(`page ${page.pageNumbers[0] ?? 1}`);
    });
  }

  /** The page's cards with their prices. A sprite that cannot be had costs only the prices drawn from it. */
  async cards({ cards: draft }: ListPage, signal: AbortSignal): Promise<Cards> {
    const known = this.priced.get(draft);
    if (known) return known;
    const { sprites } = this.visitor;
    let digits = await sprites.read(this.tab, draft.spriteUrls, signal);
    let cards = draft.finish(digits);
    if (cards.items.some((item) => item.rent_doubt === 'photo_text_differs')) {
      // The order of digits may have changed under a name that we remember.
      digits = await sprites.read(this.tab, draft.spriteUrls, signal, true);
      cards = draft.finish(digits);
    }
    if ([...digits.values()].every((sprite) => sprite.isOk())) this.priced.set(draft, cards);
    return cards;
  }

  close(): Promise<void> {
    return this.visitor.release(this.tab);
  }

  private make(move: Move, page: Shown, signal: AbortSignal): Task<Shown> {
    switch (move.kind) {
      case 'clear':
        return this.open(cityUrl(this.city), signal);
      case 'keyword':
        return this.open(withKeyword(page.url, move.keyword), signal);
      case 'rent':
        return this.open(withRent(page.rentBase ?? page.url, move.range), signal);
      case 'follow': {
        if ('url' in move.link) return this.open(move.link.url, signal);
        const shown: Task<Shown> = this.shows(page) ? okAsync(page) : this.open(page.url, signal);
        return shown.andThen(() => this.load(move.link, signal));
      }
    }
  }

  private load(link: Link, signal: AbortSignal): Task<Shown> {
    this.current = undefined;
    const self = this;
    return safeTry(async function* () {
      const visit = yield* self.visitor.load(self.tab, link, signal);
      const page = yield* self.read(visit, 'url' in link ? link.url : `a click on ${link.click.text}`);
      const items = maySort(page) ? (await self.cards(page, signal)).items : [];
      self.current = { ...withSort(page, items, self.visitor.sortCodes), fetchedAt: new Date().toISOString() };
      return ok(self.current);
    });
  }

  private read(visit: Visit, asked: string): Result<ListPage, Fault> {
    const { url, kind, root, status } = visit;
    const { hostname, pathname } = new URL(url);
    if (hostname !== this.city.host || !isListPath(pathname)) return err(strayed(asked, url));
    if (status >= 400) return err(serverError(url, status));
    const page = root && (kind === 'results' || kind === 'empty') ? readListPage(root, url) : undefined;
    // Cards under a count of 0 are recommendations, on an empty page whose marker has changed.
    if (!page || (!page.empty && (page.cards.count === 0 || page.total === 0))) {
      return err(
        unrecognised(url, visit, 'readable result cards (.Z_list-box .item) and no empty marker (.Z_list-empty)'),
      );
    }
    const home = cityAt(page.host ?? '') ?? this.city;
    return home === this.city ? ok(page) : err(strayed(asked, `a page of ${home.name}`));
  }
}
