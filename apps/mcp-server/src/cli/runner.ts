// Runs one command: calls its tool, again after a block if the user wishes, and delivers the
// result.
import { createZiroom, type Reply, type ZiroomOptions } from '@ziroom/driver';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { prepareExit } from '../shutdown.ts';
import { type DeliveryAction, runDeliveryActions } from '../tools/delivery.ts';
import type { ToolContext } from '../tools/tool.ts';
import { MESSAGES } from './messages.ts';
import { type OutputFlags, type View, writeResult } from './output.ts';
import { createProgressDisplay, type ProgressDisplay } from './progress.ts';
import { say, userCompletesCheck } from './terminal.ts';

/** What a command does, and how its result is shown. */
export interface Action<Result> {
  call(context: ToolContext): Reply<Result>;
  view(result: Result): View;
  /** Joins the results of a blocked attempt and its retry. Without it, the retry's stands. */
  merge?(earlier: Result, later: Result): Result;
}

interface CommandContext extends ToolContext {
  readonly progress?: ProgressDisplay;
}

interface Outcome<Result> {
  readonly code: number;
  /** Absent while no attempt has given one. */
  readonly result?: Result;
}

/** Makes one call, and prints its notes or its error. */
async function attempt<Result>(
  action: Action<Result>,
  { progress, ...context }: CommandContext,
  earlier?: Result,
): Promise<Outcome<Result>> {
  const reply = await action.call(context);
  progress?.clear();
  if (context.signal?.aborted) {
    return { code: EXIT.partial };
  }
  if (reply.isErr()) {
    say(MESSAGES.failure(reply.error));
    return { code: exitCodeFor(reply.error.code), result: earlier };
  }
  const result = earlier && action.merge ? action.merge(earlier, reply.value) : reply.value;
  const { notes = [], code = EXIT.ok } = action.view(result);
  for (const note of notes) {
    if (note) {
      say(note);
    }
  }
  return { code, result };
}

/**
 * Ends the process with a code that tells how the command went. The result is written once, after
 * the last attempt, so that a retry neither overwrites a file nor prints a second JSON document.
 */
export async function runCommand<Result extends object>(
  options: ZiroomOptions,
  flags: OutputFlags,
  action: Action<Result>,
): Promise<never> {
  const ziroom = createZiroom(options);
  const exiting = new AbortController();
  let recordingDelivery = Promise.resolve();
  const exit = prepareExit(async () => {
    exiting.abort();
    await recordingDelivery;
    await ziroom.close();
  });
  const deliveryActions: DeliveryAction[] = [];
  const progress = flags.quiet ? undefined : createProgressDisplay();
  const context: CommandContext = {
    progress,
    ziroom,
    signal: exiting.signal,
    unhurried: true,
    onProgress: progress?.show,
    afterDelivery: (deliveryAction) => deliveryActions.push(deliveryAction),
  };

  let outcome = await attempt(action, context);
  while (outcome.code === EXIT.blocked && (await userCompletesCheck(options))) {
    outcome = await attempt(action, context, outcome.result);
  }
  if (!outcome.result || exiting.signal.aborted) {
    return exit(outcome.code);
  }
  const write = await writeResult(outcome.result, action.view(outcome.result), flags);
  if (write.kind === 'failed') {
    return exit(write.code);
  }
  recordingDelivery = runDeliveryActions(deliveryActions, (error) =>
    say(MESSAGES.deliveryNotRecorded(error.message)),
  );
  await recordingDelivery;
  return exit(outcome.code);
}
