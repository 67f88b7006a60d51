import { PageJournal } from '../../reading/page-journal.ts';
import type { StoredProgress } from '../../store/stored-schemas.ts';

export type DetailVerdict = StoredProgress['verdicts'][string];

export interface ProgressCounts {
  readonly pages: number;
  readonly details: number;
}

/** What the reading of a watch has done so far, in this call and in earlier ones. */
export class ReadingProgress {
  readonly journal: PageJournal;
  /** By the listing's address. The detail pages are not kept, since they tell of roommates. */
  readonly verdicts: Map<string, DetailVerdict>;
  /** The tags of the detail pages that this call has opened. */
  readonly tagsSeen = new Set<string>();
  private readonly stepsAtStart: number;

  constructor(earlier: StoredProgress = { pages: [], verdicts: {} }) {
    this.journal = new PageJournal(earlier.pages);
    this.verdicts = new Map(Object.entries(earlier.verdicts));
    this.stepsAtStart = this.steps;
  }

  get counts(): ProgressCounts {
    return { pages: this.journal.size, details: this.verdicts.size };
  }

  /** Whether this call got any further than the earlier ones. */
  get hasAdvanced(): boolean {
    return this.steps > this.stepsAtStart;
  }

  toStored(): StoredProgress {
    return { pages: this.journal.entries(), verdicts: Object.fromEntries(this.verdicts) };
  }

  private get steps(): number {
    return this.journal.size + this.verdicts.size;
  }
}
