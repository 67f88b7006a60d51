import { err, type Result } from 'neverthrow';
import {
  createAbortController,
  getAbortFailure,
  onAbort,
  raceWithAbort,
} from '../support/cancellation.ts';
import type { AbortableJob } from '../support/deadlines.ts';
import type { Failure } from '../support/failures.ts';
import { runTask, type Task } from '../support/tasks.ts';

interface Flight<T> {
  readonly askedAt: number;
  readonly controller: AbortController;
  readonly task: Task<T>;
  waiting: number;
}

export interface Asker {
  readonly now: number;
  /** A load that was asked for before this is too old to join. */
  readonly notBefore: number;
  readonly signal: AbortSignal;
}

/** Loads in flight, by a key. One is stopped only when nobody waits for it any more. */
export class SharedLoads<T> {
  private readonly flights = new Map<string, Flight<T>>();

  async run(key: string, asker: Asker, job: AbortableJob<T>): Promise<Result<T, Failure>> {
    const { now, notBefore, signal } = asker;
    if (signal.aborted) {
      return err(getAbortFailure(signal));
    }
    const current = this.flights.get(key);
    const canJoin = current && current.askedAt >= notBefore && !current.controller.signal.aborted;
    const flight = canJoin ? current : this.start(key, now, job);
    flight.waiting += 1;
    const stopListening = onAbort(signal, () => {
      flight.waiting -= 1;
      if (flight.waiting === 0) {
        flight.controller.abort(signal.reason);
      }
    });
    const result = await raceWithAbort(signal, () => flight.task);
    stopListening();
    // The last to leave waits for the load to end, and hears what the site had said by then.
    return flight.controller.signal.aborted ? flight.task : result;
  }

  private start(key: string, askedAt: number, job: AbortableJob<T>): Flight<T> {
    const controller = createAbortController();
    const flight = { askedAt, controller, task: runTask(() => job(controller.signal)), waiting: 0 };
    this.flights.set(key, flight);
    void flight.task.then(() => this.flights.get(key) === flight && this.flights.delete(key));
    return flight;
  }
}
