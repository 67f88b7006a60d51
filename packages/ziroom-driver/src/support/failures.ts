import { createFailure, type Failure as FailureOf } from '@ziroom/core';
import type { Note, Say } from '../messages/index.ts';

/** An error inside the driver. `retryable` marks one that another attempt may not meet. */
export type Failure = FailureOf<Note> & { readonly retryable?: true };

export const CLOSED_FAILURE: Failure = createFailure('browser_unavailable', {
  code: 'ziroom_closed',
});

/** The same error, marked as worth another attempt. */
export function retryable(failure: Failure): Failure {
  return { ...failure, retryable: true };
}

export function isBlock({ code }: Failure): boolean {
  return code === 'access_blocked';
}

export function unreadablePageFailure(url: string, title: string, reason: Note): Failure {
  return createFailure('parse_error', { code: 'page_not_readable', url, title, reason });
}

/** A failure as a part of a reply. */
export function failureEntry({ code, note }: Failure, say: Say): { code: string; message: string } {
  return { code, message: say(note) };
}
