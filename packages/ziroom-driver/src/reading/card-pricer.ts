// Gives the cards of one tab's pages their prices.
import type { Sprites } from '@ziroom/detail-parser';
import type { Cards, ListPage } from '@ziroom/list-parser';
import type { Tab } from '../backends/backend.ts';
import { areAllRead, type EarlySprites, type SpriteStore } from '../loading/sprite-store.ts';

type UnpricedCards = ListPage['cards'];

export interface PricedCards extends Cards {
  /** False if a sprite could not be had or read, so that another try may give more prices. */
  readonly hadEverySprite: boolean;
}

/** A page that took longer, as behind a check, is not of the same moment as those sprites. */
const SAME_MOMENT_MS = 5000;

function finish(draft: UnpricedCards, sprites: Sprites): PricedCards {
  return { ...draft.finish(sprites), hadEverySprite: areAllRead(sprites) };
}

export class CardPricer {
  private readonly priced = new WeakMap<UnpricedCards, PricedCards>();
  private readonly earlyByPage = new WeakMap<UnpricedCards, EarlySprites>();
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
  pageArrived(draft: UnpricedCards): void {
    if (this.ahead && performance.now() - this.ahead.at <= SAME_MOMENT_MS) {
      this.earlyByPage.set(draft, this.ahead.sprites);
    }
    this.ahead = undefined;
  }

  /** Prices that could not all be read are tried again the next time. */
  async price(draft: UnpricedCards, signal: AbortSignal): Promise<PricedCards> {
    const cards = this.priced.get(draft) ?? (await this.read(draft, signal));
    if (cards.hadEverySprite) {
      this.priced.set(draft, cards);
    }
    return cards;
  }

  private async read(draft: UnpricedCards, signal: AbortSignal): Promise<PricedCards> {
    const early = this.earlyByPage.get(draft);
    const sprites = await this.store.read(this.tab, draft.spriteUrls, signal, { early });
    this.store.expectAgain(sprites);
    const cards = finish(draft, sprites);
    if (!cards.items.some((item) => item.rent_doubt === 'photo_text_differs')) {
      return cards;
    }
    // The order of digits may have changed under a name that we remember.
    const fresh = await this.store.read(this.tab, draft.spriteUrls, signal, { refetch: true });
    return finish(draft, fresh);
  }
}
