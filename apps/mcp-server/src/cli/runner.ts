// Runs one command: calls its tool, again after a block if the user wishes, and delivers the
// result.

import { createZiroom, type Reply, type ZiroomOptions } from '@ziroom/driver';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { thisHost } from '../host.ts';
import { sayIn } from '../messages/index.ts';
import { prepareExit } from '../shutdown.ts';
import { type DeliveryAction, runDeliveryActions } from '../tools/delivery.ts';
import type { ToolContext } from '../tools/tool.ts';
import { errorRemarks } from './failure-line.ts';
import { loadOptions } from './options.ts';
import { languageOfResult, type OutputFlags, type Printout, writeResult } from './output.ts';
import { createProgressDisplay, type ProgressDisplay } from './progress.ts';
import { tell, userCompletesCheck } from './terminal.ts';

/** What a command does, and how its result is shown. */
export interface Action<Result> {
  /** In place of the user's settings. */
  readonly options?: ZiroomOptions;
  call(context: ToolContext): Reply<Result>;
  view(result: Result): Printout;
  /** Joins the results of a blocked attempt and its retry. Without it, the retry's stands. */
  merge?(earlier: Result, later: Result): Result;
  /** Whether to try again after a block. Without it, the person at the terminal is asked. */
  retriesBlock?(options: ZiroomOptions): Promise<boolean>;
}

interface CommandContext extends ToolContext {
  readonly progress?: ProgressDisplay;
}

interface CommandEnd<Result> {
  readonly code: number;
  /** Absent while no attempt has given one. */
  readonly result?: Result;
}

/** Makes one call, and prints its notes or its error. */
async function attempt<Result>(
  action: Action<Result>,
  { progress, ...context }: CommandContext,
  earlier?: Result,
): Promise<CommandEnd<Result>> {
  const reply = await action.call(context);
  progress?.clear();
  if (context.signal?.aborted) {
    return { code: EXIT.partial };
  }
  if (reply.isErr()) {
    tell(errorRemarks(reply.error), context.say);
    return { code: exitCodeFor(reply.error.code), result: earlier };
  }
  const result = earlier && action.merge ? action.merge(earlier, reply.value) : reply.value;
  const { notes = [], code = EXIT.ok } = action.view(result);
  tell(notes, context.say);
  return { code, result };
}

/**
 * Ends the process with a code that tells how the command went. The result is written once, after
 * the last attempt, so that a retry neither overwrites a file nor prints a second JSON document.
 */
export async function runCommand<Result extends object>(
  flags: OutputFlags,
  action: Action<Result>,
): Promise<never> {
  const language = languageOfResult(flags);
  const say = sayIn(language);
  const options = { ...(await loadOptions()), ...action.options, language };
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
    say,
    host: thisHost(),
    signal: exiting.signal,
    unhurried: true,
    onProgress: progress?.show,
    afterDelivery: (deliveryAction) => deliveryActions.push(deliveryAction),
  };

  let outcome = await attempt(action, context);
  const retriesBlock = action.retriesBlock ?? userCompletesCheck;
  while (outcome.code === EXIT.blocked && (await retriesBlock(options))) {
    outcome = await attempt(action, context, outcome.result);
  }
  if (!outcome.result || exiting.signal.aborted) {
    return exit(outcome.code);
  }
  const write = await writeResult(outcome.result, action.view(outcome.result), flags);
  if (write.kind === 'failed') {
    return exit(write.code);
  }
  recordingDelivery = runDeliveryActions(deliveryActions, say, (error) =>
    tell([{ code: 'delivery_not_recorded', reason: error.message }], say),
  );
  await recordingDelivery;
  return exit(outcome.code);
}
