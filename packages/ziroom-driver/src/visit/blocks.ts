import { errAsync } from 'neverthrow';
import type { Fault, Task } from '../task.ts';

/** Lets a call that reads many things go on past one block, which may concern one page alone, but not past two in a row. */
export class Blocks {
  private inARow: Fault[] = [];

  get turnedAway(): Fault | undefined {
    return this.inARow[1];
  }

  note(fault: Fault | undefined): void {
    this.inARow = fault?.code === 'access_blocked' ? [...this.inARow, fault] : [];
  }

  unlessTurnedAway<T>(job: () => Task<T>): Task<T> {
    const { turnedAway } = this;
    if (turnedAway)
      return errAsync({ ...turnedAway, message: `Not opened, after two blocks in a row. ${turnedAway.message}` });
    return job()
      .andTee(() => this.note(undefined))
      .orTee((fault) => this.note(fault));
  }
}
