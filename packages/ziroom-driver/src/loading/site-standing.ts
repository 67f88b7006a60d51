// How we stand with the site, for every process: whether it has asked for a pause, and whether the
// latest load was blocked.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Settings } from '../support/settings.ts';
import { replaceFile, siteFile, withFileLock } from './shared-file.ts';

/** A longer pause is a mistake in a header, or in the clock. */
const LONGEST_PAUSE_MS = 86_400_000;

const standingSchema = z.object({ pausedUntil: z.number(), isBlocked: z.boolean() });
type Standing = z.infer<typeof standingSchema>;

export class SiteStanding {
  private readonly file: string | undefined;
  /** What the file could not take. */
  private unsaved?: Standing;

  constructor(private readonly settings: Settings) {
    this.file = siteFile(settings, 'standing.json');
  }

  /** Whether no load has worked, and no check has been passed, since the latest block. */
  get isBlocked(): boolean {
    return this.read().isBlocked;
  }

  /** How long it is until the site may be asked again. */
  get pauseMs(): number {
    const left = this.read().pausedUntil - this.settings.now();
    return left > 0 && left <= LONGEST_PAUSE_MS ? left : 0;
  }

  async setBlocked(isBlocked: boolean): Promise<void> {
    if (this.isBlocked !== isBlocked) {
      await this.save({ isBlocked });
    }
  }

  /** Takes the header Retry-After, which is a number of seconds or a date. */
  async pauseFor(retryAfter: string): Promise<void> {
    const now = this.settings.now();
    const asked = /^\s*\d+\s*$/.test(retryAfter)
      ? Number(retryAfter) * 1000
      : Date.parse(retryAfter) - now;
    if (asked > this.pauseMs) {
      await this.save({ pausedUntil: now + Math.min(asked, LONGEST_PAUSE_MS) });
    }
  }

  private read(): Standing {
    try {
      return (
        this.unsaved ?? standingSchema.parse(JSON.parse(readFileSync(this.file ?? '', 'utf8')))
      );
    } catch {
      return { pausedUntil: 0, isBlocked: false };
    }
  }

  private async save(change: Partial<Standing>): Promise<void> {
    const { file } = this;
    this.unsaved = { ...this.read(), ...change };
    if (file) {
      await withFileLock(file, () => {
        replaceFile(file, JSON.stringify(this.read()));
        this.unsaved = undefined;
      }).catch(() => undefined);
    }
  }
}
