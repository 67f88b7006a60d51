import { type Change, parseArguments, type ZiroomError } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { LongCallOptions, Reply, Runtime } from '../runtime.ts';
import { type Fault, notCancelled } from '../task.ts';
import { Blocks } from '../visit/blocks.ts';
import { lookAt } from './look.ts';
import { type CheckReport, type CheckRequest, checkRequestSchema, momentOf } from './schemas.ts';
import { type StoredWatch, type WatchStore, withStore } from './store.ts';
import { byUrgency, describeChange, summarise } from './summary.ts';
import { chosen, type WatchOptions } from './watches.ts';

interface Checked {
  readonly status: CheckReport['watches'][number]['status'];
  readonly changes?: readonly Change[];
  readonly failure?: ZiroomError;
  readonly warnings?: readonly string[];
}

const OVERTAKEN = '另一个进程同时检查了这一项，变化已由它报告；用 since 可以再取一次';

function entry(
  name: string,
  { status, changes = [], failure, warnings = [] }: Checked,
): CheckReport['watches'][number] {
  const ordered = byUrgency(changes);
  const state = {
    checked: changes.length > 0 ? '' : '没有变化',
    failed: `检查失败（${failure?.code}），不代表房源有变，上次的记录保持不变`,
    not_reached: '本次没有轮到，请再检查一次',
  };
  return {
    name,
    status,
    summary: `「${name}」${[summarise(ordered), state[status]].filter(Boolean).join('；')}`,
    changes: ordered.map((change) => ({ ...change, summary: describeChange(change) })),
    ...(failure && { failure: { code: failure.code, message: failure.message } }),
    warnings: [...warnings],
  };
}

async function checkOne(
  runtime: Runtime,
  store: WatchStore,
  watch: StoredWatch,
  hadAllTheTime: boolean,
  signal: AbortSignal,
): Promise<Checked> {
  const look = await lookAt(runtime, watch.target, watch, signal).andThrough(() => notCancelled(signal));
  if (look.isOk()) {
    const changes = store.recordLook(watch, look.value);
    return { status: 'checked', changes, warnings: changes ? look.value.warnings : [OVERTAKEN] };
  }
  if (signal.aborted && (!hadAllTheTime || notCancelled(signal).isErr())) return { status: 'not_reached' };
  store.recordFailure(watch, look.error);
  return { status: 'failed', failure: look.error };
}

export function checkWatches(
  runtime: Runtime,
  input: CheckRequest = {},
  options: WatchOptions & LongCallOptions = {},
): Reply<CheckReport> {
  const checkAll = async (
    store: WatchStore,
    { name, since }: CheckRequest,
    signal: AbortSignal,
  ): Promise<Result<CheckReport, Fault>> => {
    const started_at = new Date().toISOString();
    const due = chosen(store, name);
    if (due.isErr()) return err(due.error);
    const blocks = new Blocks();
    const watches: CheckReport['watches'] = [];
    for (const [index, watch] of due.value.entries()) {
      let checked: Checked = { status: 'not_reached' };
      if (!signal.aborted && !blocks.turnedAway) {
        options.onProgress?.(`Checking ${watch.name} (${index + 1} of ${due.value.length})`);
        checked = await checkOne(runtime, store, watch, index === 0, signal);
        blocks.note(checked.failure);
      }
      // This call's own changes count whatever `since` says.
      const from = since && [momentOf(since), started_at].sort()[0];
      watches.push(entry(watch.name, from ? { ...checked, changes: store.changesSince(watch, from) } : checked));
    }
    // Even a cancelled call reports what it has recorded, since no later check will find those changes again.
    return ok({
      watches,
      not_reached: watches.filter(({ status }) => status === 'not_reached').map((watch) => watch.name),
      started_at,
    });
  };
  return parseArguments(checkRequestSchema, input)
    .asyncAndThen((request) =>
      runtime.call<CheckReport>(
        [options.signal],
        (signal) => withStore(runtime.settings, (store) => checkAll(store, request, signal)),
        options.unhurried ? Infinity : undefined,
      ),
    )
    .map(runtime.marked);
}
