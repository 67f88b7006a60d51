import type { Page } from 'playwright';
import { SpriteTab } from './sprite-tab.ts';

/** A tab's sprite page, from its first use until it has lain idle or has failed. */
export class KeptSpriteTab {
  readonly sprites: Promise<SpriteTab>;
  isSpent = false;
  private users = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly page: Promise<Page>,
    origin: () => string,
    private readonly keptMs: number,
  ) {
    this.sprites = page.then((blank) => {
      blank.once('close', () => this.retire());
      return SpriteTab.open(blank, origin());
    });
    this.sprites.catch(() => undefined);
  }

  enter(): void {
    clearTimeout(this.idleTimer);
    this.users += 1;
  }

  leave(): void {
    this.users -= 1;
    if (this.isSpent) {
      this.retire();
    } else if (this.users === 0) {
      this.idleTimer = setTimeout(() => this.retire(), this.keptMs).unref();
    }
  }

  /** It takes no more users, and closes after the last, which ends any request that hangs. */
  retire(): void {
    this.isSpent = true;
    clearTimeout(this.idleTimer);
    if (this.users === 0) {
      this.page.then((page) => page.close()).catch(() => undefined);
    }
  }
}
