import type { Cookie, Tab } from '../backend.ts';

/** Keeps one blocked tab open, so that the user can complete its check, and remembers the cookies that this earns. */
export class BlockedTab {
  private held?: { readonly tab: Tab; orphaned: boolean };
  private timer?: NodeJS.Timeout;
  private earned: readonly Cookie[] = [];

  constructor(private readonly holdMs: number) {}

  /** A tab that still shows its check stays the one, since the user may be half-way through it. */
  async hold(tab: Tab): Promise<void> {
    if (this.held && this.held.tab !== tab && this.held.tab.moved) await this.letGo();
    this.held ??= { tab, orphaned: false };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.letGo(), this.holdMs).unref();
  }

  holds(tab: Tab): boolean {
    return this.held?.tab === tab;
  }

  /** Takes over the closing of `tab` if it is the one held. */
  adopt(tab: Tab): boolean {
    if (this.held?.tab === tab) this.held.orphaned = true;
    return this.holds(tab);
  }

  async cookies(): Promise<readonly Cookie[]> {
    this.earned = (await this.held?.tab.cookies()) ?? this.earned;
    return this.earned;
  }

  async letGo(): Promise<void> {
    const { held } = this;
    await this.cookies();
    if (this.held !== held) return;
    this.held = undefined;
    clearTimeout(this.timer);
    if (held?.orphaned) await held.tab.close();
  }
}
