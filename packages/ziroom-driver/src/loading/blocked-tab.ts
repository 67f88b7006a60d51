import type { Tab } from '../backends/backend.ts';
import type { CookieJar } from './cookie-jar.ts';

/** The process may be ended at any moment after the user has passed the check. */
const SAVE_EVERY_MS = 500;

/** Keeps one blocked tab open for the user to complete its check, and saves the cookies earned. */
export class BlockedTab {
  private held?: { readonly tab: Tab; readonly saving: NodeJS.Timeout; closeOnRelease: boolean };
  private onPassed?: () => Promise<void>;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly holdMs: number,
    private readonly jar: CookieJar,
  ) {}

  /** A tab that still shows its check stays the one, since the user may be half-way through it.
   * `onPassed` is called once the tab has gone on from the check. */
  async hold(tab: Tab, onPassed?: () => Promise<void>): Promise<void> {
    if (this.held && this.held.tab !== tab && this.held.tab.moved) {
      await this.release();
    }
    this.held ??= { tab, saving: this.keepSaving(tab), closeOnRelease: false };
    this.onPassed = onPassed;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.release(), this.holdMs).unref();
    await this.held.tab.reveal();
  }

  get isHolding(): boolean {
    return this.held !== undefined;
  }

  /** Whether the tab that is held has gone on from its check. */
  get hasMoved(): boolean {
    return this.held?.tab.moved ?? false;
  }

  holds(tab: Tab): boolean {
    return this.held?.tab === tab;
  }

  /** Takes over the closing of `tab` if it is the one held. */
  deferClosing(tab: Tab): boolean {
    if (this.held?.tab === tab) {
      this.held.closeOnRelease = true;
    }
    return this.holds(tab);
  }

  async saveCookies(): Promise<void> {
    if (this.held) {
      await this.jar.collect(this.held.tab);
    }
  }

  async release(): Promise<void> {
    const { held } = this;
    await this.saveCookies();
    if (!held || this.held !== held) {
      return;
    }
    this.held = undefined;
    clearTimeout(this.timer);
    clearInterval(held.saving);
    if (held.closeOnRelease) {
      await held.tab.close();
    }
  }

  /** A beat is skipped while the last is at work, so that a slow browser builds up no queue. */
  private keepSaving(tab: Tab): NodeJS.Timeout {
    let isSaving = false;
    const save = async (): Promise<void> => {
      if (!isSaving) {
        isSaving = true;
        await this.jar.collect(tab);
        if (tab.moved) {
          await this.onPassed?.();
          this.onPassed = undefined;
        }
        isSaving = false;
      }
    };
    return setInterval(save, SAVE_EVERY_MS).unref();
  }
}
