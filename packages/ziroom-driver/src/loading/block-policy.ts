import { errAsync } from 'neverthrow';
import { type Failure, isBlock } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';

const TOO_OFTEN: readonly Failure['note']['code'][] = [
  'site_wants_fewer_requests',
  'site_asked_for_pause',
];

/**
 * Decides when one call stops asking the site for pages: once it has met more blocks in a row than
 * it tolerates. A call that reads unrelated things (compare, watches) tolerates one, since a block
 * may concern one page alone. A call whose pages all serve one search tolerates none.
 */
export class BlockPolicy {
  private blocksInARow: Failure[] = [];

  constructor(private readonly options: { readonly blocksToTolerate: 0 | 1 }) {}

  /** The block that was one too many, if there has been one. */
  get finalBlock(): Failure | undefined {
    return this.blocksInARow[this.options.blocksToTolerate];
  }

  recordSuccess(): void {
    this.blocksInARow = [];
  }

  recordFailure(failure: Failure): void {
    this.blocksInARow = isBlock(failure) ? [...this.blocksInARow, failure] : [];
  }

  /** Whether, after a failure that has been recorded, asking for more is pointless or rude. */
  shouldStop(failure: Failure, signal: AbortSignal): boolean {
    const isTooOften = TOO_OFTEN.includes(failure.note.code);
    return (
      signal.aborted ||
      isTooOften ||
      failure.code === 'browser_unavailable' ||
      this.finalBlock !== undefined
    );
  }

  /** Runs `job` and records how it ends. After the final block, fails without running it. */
  run<T>(job: () => Task<T>): Task<T> {
    const { finalBlock } = this;
    if (finalBlock) {
      const blocks = this.options.blocksToTolerate === 0 ? 1 : 2;
      const note = { code: 'not_opened_after_block', blocks, block: finalBlock.note } as const;
      return errAsync({ ...finalBlock, note });
    }
    return job()
      .andTee(() => this.recordSuccess())
      .orTee((failure) => this.recordFailure(failure));
  }
}

/** The policy of a call whose pages all serve one search, applied to one failure. */
export function endsTheCall(failure: Failure, signal: AbortSignal): boolean {
  const policy = new BlockPolicy({ blocksToTolerate: 0 });
  policy.recordFailure(failure);
  return policy.shouldStop(failure, signal);
}
