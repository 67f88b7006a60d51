import type { Reply, ZiroomError } from '@ziroom/driver';
import { catchingBugs } from '../errors.ts';
import type { Say } from '../messages/index.ts';

/** What a tool wants done once its reply has been delivered, and not before. */
export type DeliveryAction = () => Reply<unknown>;

/** Never throws: the reply has gone, so a failure can only be told to `onFailure`. */
export async function runDeliveryActions(
  actions: readonly DeliveryAction[],
  say: Say,
  onFailure: (error: ZiroomError) => void,
): Promise<void> {
  for (const action of actions) {
    const result = await catchingBugs(action, say);
    if (result.isErr()) {
      onFailure(result.error);
    }
  }
}
