import type { LongCallOptions, Progress } from '../api/calls.ts';
import type { Note, Say } from '../messages/index.ts';

/** Told of each step of a call as it is made. */
export type ReportProgress = (note: Note, progress?: Progress) => void;

/** Passes each step on to the caller's `onProgress`, in words. */
export function reportProgressTo(
  onProgress: LongCallOptions['onProgress'],
  say: Say,
): ReportProgress | undefined {
  return onProgress && ((note, progress) => onProgress(say(note), progress));
}
