// OLD NAME: this whole file. Its callers move to `BlockPolicy`.
import type { Failure } from '../support/failures.ts';
import type { Task } from '../support/tasks.ts';
import { BlockPolicy } from './block-policy.ts';

export class Blocks {
  private readonly policy = new BlockPolicy({ blocksToTolerate: 1 });

  get turnedAway(): Failure | undefined {
    return this.policy.finalBlock;
  }

  note(failure: Failure | undefined): void {
    if (failure) {
      this.policy.recordFailure(failure);
    } else {
      this.policy.recordSuccess();
    }
  }

  unlessTurnedAway<T>(job: () => Task<T>): Task<T> {
    return this.policy.run(job);
  }
}
