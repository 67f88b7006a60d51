// Gives the cards of one tab's pages their prices.
import type { Sprites } from '@ziroom/detail-parser';
import type { Cards, ListPage } from '@ziroom/list-parser';
import type { Tab } from '../backends/backend.ts';
import type { EarlySprites, SpriteStore } from '../loading/sprite-store.ts';
import { todayInChina } from '../support/today.ts';

type Draft = ListPage['cards'];

/** A page that took longer, as behind a check, is not of the same moment as those sprites. */
const SAME_MOMENT_MS = 5000;

export class CardPricer {
  private readonly priced = new WeakMap<Draft, Cards>();
  private readonly earlyByPage = new WeakMap<Draft, EarlySprites>();
  private ahead?: { readonly at: number; readonly sprites: EarlySprites };

  constructor(
    private readonly store: SpriteStore,
    private readonly tab: Tab,
  ) {}

  /** To be called as a page is asked for. */
  fetchAhead(signal: AbortSignal): void {
    this.ahead = { at: performance.now(), sprites: this.store.fetchExpected(this.tab, signal) };
  }

  /** The sprites that were fetched ahead serve this page, and no other. */
  pageArrived(draft: Draft): void {
    if (this.ahead && performance.now() - this.ahead.at <= SAME_MOMENT_MS) {
      this.earlyByPage.set(draft, this.ahead.sprites);
    }
    this.ahead = undefined;
  }

  /** Prices that could not all be read are tried again the next time. */
  async price(draft: Draft, signal: AbortSignal): Promise<Cards> {
    const known = this.priced.get(draft);
    if (known) {
      return known;
    }
    const { sprites, cards } = await this.read(draft, signal);
    if ([...sprites.values()].every((sprite) => sprite.isOk())) {
      this.remember(draft, cards);
    }
    return cards;
  }

  remember(draft: Draft, cards: Cards): void {
    this.priced.set(draft, cards);
  }

  async read(draft: Draft, signal: AbortSignal): Promise<{ sprites: Sprites; cards: Cards }> {
    const early = this.earlyByPage.get(draft);
    const sprites = await this.store.read(this.tab, draft.spriteUrls, signal, { early });
    this.store.expectAgain(sprites);
    const cards = draft.finish(sprites, todayInChina());
    if (!cards.items.some((item) => item.rent_doubt === 'photo_text_differs')) {
      return { sprites, cards };
    }
    // The order of digits may have changed under a name that we remember.
    const fresh = await this.store.read(this.tab, draft.spriteUrls, signal, { refetch: true });
    return { sprites: fresh, cards: draft.finish(fresh, todayInChina()) };
  }
}
