import type { Reply, ZiroomError } from '@ziroom/driver';
import { runTask } from '@ziroom/driver/internal';

/** What a tool wants done once its reply has been delivered, and not before. */
export type DeliveryAction = () => Reply<unknown>;

/** Never throws: the reply has gone, so a failure can only be told to `onFailure`. */
export async function runDeliveryActions(
  actions: readonly DeliveryAction[],
  onFailure: (error: ZiroomError) => void,
): Promise<void> {
  for (const action of actions) {
    const result = await runTask(action);
    if (result.isErr()) {
      onFailure(result.error);
    }
  }
}
