export {
  AbortReason as Stop,
  checkNotAborted as notStopped,
  checkNotCancelled as notCancelled,
  createAbortController as newController,
  enqueue as inTurn,
  onAbort,
  raceWithAbort as unlessStopped,
  sleep,
} from './support/cancellation.ts';
export {
  waitAtMost as atMost,
  withDeadline as within,
  withLoadDeadline as withinLoad,
} from './support/deadlines.ts';
export {
  CLOSED_FAILURE as CLOSED,
  type Failure as Fault,
  firstLine,
  retryable as passing,
} from './support/failures.ts';
export { CALL_LIMIT_MS } from './support/settings.ts';
export { runTask as task, type Task } from './support/tasks.ts';
