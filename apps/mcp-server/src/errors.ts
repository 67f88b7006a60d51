import { bilingual, createFailure } from '@ziroom/core';
import type { Reply } from '@ziroom/driver';
import { err, ResultAsync } from 'neverthrow';

/** The first line of the message of whatever was thrown. */
export function firstLine(error: unknown): string {
  return String(error instanceof Error ? error.message : error).split('\n')[0] ?? '';
}

/** Runs `job`, and turns anything that it throws into an `internal_error`. */
export function catchingBugs<T>(job: () => Reply<T>): Reply<T> {
  const attempt = async () => {
    try {
      return await job();
    } catch (error) {
      const message = bilingual(
        `${firstLine(error)}. This is a fault in ziroom-mcp: please report it.`,
        `${firstLine(error)}。这是 ziroom-mcp 自身的问题，请向我们反馈。`,
      );
      return err(createFailure('internal_error', message, error));
    }
  };
  return new ResultAsync(attempt());
}
