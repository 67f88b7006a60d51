import type { CallOptions } from './calls.ts';

/** How one of the doctor's checks went. */
export interface Finding {
  readonly check: string;
  readonly passed: boolean;
  readonly reason: string;
  /** Set if nothing depends on what was found. Such a finding always passes. */
  readonly informational?: true;
  /** Set when an error, and not a broken assumption, made it fail. */
  readonly code?: string;
}

export interface DoctorOptions extends CallOptions {
  readonly city: string;
  /** A folder for the pages and sprites that were seen. */
  readonly saveTo?: string;
  onFinding?(finding: Finding): void;
  /** Asked after a block. True, once the user has completed the check, tries that step again. */
  onBlock?(message: string): Promise<boolean>;
}
