// What the watch commands print, and the codes that they exit with.
import type { CheckReport, Watch } from '@ziroom/driver';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import type { WatchListWithAlerts } from '../tools/watches.ts';
import { alertStateView } from './alert-views.ts';
import { WATCH_TABLE } from './columns.ts';
import { failureLine } from './failure-line.ts';
import { table } from './formats.ts';
import type { Printout } from './output.ts';

type CheckedWatch = CheckReport['watches'][number];

const ONLY_WARNINGS = ['incomplete_reading', 'no_matches', 'outgrown'];

/** Whether the watch could not see a change in some of its listings. Other problems only warn. */
function isPartlyBlind({ problems = [] }: Pick<Watch, 'problems'>): boolean {
  return problems.some((problem) => !ONLY_WARNINGS.includes(problem));
}

export function createdView(watch: Watch): Printout {
  const { name, summary = '', pending, warnings = [], notice } = watch;
  return {
    text: pending ? `「${name}」已开始关注，但房源还没读完，请运行 watch check 继续` : summary,
    notes: [notice, ...warnings.filter((warning) => !summary.includes(warning))],
    code: pending || isPartlyBlind(watch) ? EXIT.partial : EXIT.ok,
  };
}

function checkExitCode(watches: readonly CheckedWatch[]): number {
  const failure = watches.findLast((watch) => watch.failure)?.failure;
  if (failure) {
    return exitCodeFor(failure.code);
  }
  const isPartial = watches.some((watch) => watch.status !== 'checked' || isPartlyBlind(watch));
  return isPartial ? EXIT.partial : EXIT.ok;
}

function isHealthy({ status, problems = [] }: CheckedWatch): boolean {
  return status === 'checked' && problems.length === 0;
}

function changeLines(watch: CheckedWatch): string[] {
  const changes = watch.changes.map(({ summary, url }) => `  ${summary} ${url}`);
  // The warnings of a watch in trouble go to standard error.
  return [watch.summary, ...changes, ...(isHealthy(watch) ? watch.warnings : [])];
}

function troubleLines({ summary, failure, warnings }: CheckedWatch): string[] {
  const unsaid = warnings.filter((warning) => !summary.includes(warning));
  return [summary, ...(failure ? [failureLine(failure)] : []), ...unsaid];
}

/** Silent when all is well and nothing changed, so that a scheduler has nothing to mail. */
export function checkView({ watches, notice, warnings = [] }: CheckReport): Printout {
  const changed = watches.filter(({ changes }) => changes.length > 0);
  const inTrouble = watches.filter((watch) => !isHealthy(watch));
  return {
    text: changed.flatMap(changeLines).join('\n'),
    notes: [
      changed.length > 0 ? notice : undefined,
      ...warnings,
      ...inTrouble.flatMap(troubleLines),
    ],
    code: checkExitCode(watches),
    keepsFileIfEmpty: true,
  };
}

/**
 * A retry repeats the changes of the watches that it reaches, since none is acknowledged yet. For
 * the other watches the earlier attempt's entry stands.
 */
export function mergeReports(earlier: CheckReport, later: CheckReport): CheckReport {
  const byName = new Map(earlier.watches.map((watch) => [watch.name, watch]));
  for (const watch of later.watches) {
    if (watch.status !== 'not_reached' || byName.get(watch.name)?.status !== 'checked') {
      byName.set(watch.name, watch);
    }
  }
  const watches = [...byName.values()];
  const not_reached = watches
    .filter(({ status }) => status === 'not_reached')
    .map(({ name }) => name);
  return { ...later, watches, not_reached, started_at: earlier.started_at };
}

export function listView({ watches, alerts }: WatchListWithAlerts): Printout {
  if (watches.length === 0) {
    return { text: '还没有关注任何房源' };
  }
  const state = alertStateView(alerts);
  const problems = watches.flatMap(({ name, failure, warnings = [] }) =>
    [...(failure ? [failureLine(failure)] : []), ...warnings].map((line) => `「${name}」${line}`),
  );
  return {
    text: table(WATCH_TABLE, watches),
    notes: [...problems, state.text, ...(state.notes ?? [])],
  };
}

export function removedView(name: string, deleted: boolean): Printout {
  if (!deleted) {
    return { text: '', notes: [{ code: 'no_watch_to_remove', name }], code: EXIT.nothingFound };
  }
  return { text: `「${name}」已删除` };
}
