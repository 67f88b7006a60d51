import { joinPresent, rentPhrase } from '@ziroom/detail-parser';
import type { Recent } from '@ziroom/driver';
import type { Command } from 'commander';
import { userLanguage } from '../language.ts';
import { RECENT_HELP } from '../messages/help-recent.ts';
import { getRecent } from '../tools/recent.ts';
import { failureLine } from './failure-line.ts';
import { addPlainCommand, type Printout } from './output.ts';
import { runCommand } from './runner.ts';
import { searchCommandLine } from './search-command-line.ts';

/** Such as 12-25 08:00, in the computer's time. */
function timePhrase(at: string): string {
  return new Date(at).toLocaleString('sv').slice('2026-'.length, -':00'.length);
}

function searchLine({ searched_at, arguments: given }: Recent['searches'][number]): string {
  return `${timePhrase(searched_at)}  ${searchCommandLine(given) ?? JSON.stringify(given)}`;
}

function savedLine(room: Recent['saved'][number]): string {
  const facts = [
    room.title,
    room.rent ? `收藏时 ${rentPhrase(room.rent, room.rent_unit)}` : undefined,
    room.summary ?? (room.seen_by_watch ? undefined : '收藏后还没核对过'),
    room.seen_by_watch && `关注发现：${room.seen_by_watch}`,
    room.note && `备注：${room.note}`,
  ];
  return `${joinPresent(facts)} ${room.url}`;
}

function watchLine(watch: Recent['watches'][number]): string {
  const facts = [
    `「${watch.name}」${watch.city}`,
    `${watch.listings} 套`,
    watch.pending ? '首次读取未完成' : `记录于 ${timePhrase(watch.checked_at)}`,
    watch.unread_changes > 0 ? `${watch.unread_changes} 条变化未读` : undefined,
    watch.failure && `上次检查失败（${failureLine(watch.failure)}）`,
    ...(watch.warnings ?? []),
  ];
  return joinPresent(facts);
}

function block(heading: string, lines: readonly string[]): string {
  const indented = lines.map((line) => `  ${line.replace(/\s*\n\s*/g, ' ')}`);
  return lines.length > 0 ? [heading, ...indented].join('\n') : '';
}

function recentText(recent: Recent): string {
  const { searches, saved, saved_total, watches, watches_total, unread_changes } = recent;
  const blocks = [
    block('最近的搜索（复制命令即可再搜一次）', searches.map(searchLine)),
    block(
      `收藏 ${saved_total} 套（重新核对：ziroom-mcp marks saved --refresh）`,
      saved.map(savedLine),
    ),
    block(`关注 ${watches_total} 个`, watches.map(watchLine)),
    unread_changes > 0 ? `共 ${unread_changes} 条变化未读，查看：ziroom-mcp watch check` : '',
  ];
  return joinPresent(blocks, '\n\n') || '还没有搜索记录、收藏或关注';
}

function recentView(recent: Recent): Printout {
  const { cleared, notice, warnings } = recent;
  return {
    text: cleared === undefined ? recentText(recent) : `已清除 ${cleared} 条搜索记录`,
    notes: [notice, ...warnings],
  };
}

export function addRecentCommand(program: Command): void {
  const help = RECENT_HELP[userLanguage()];
  addPlainCommand(program, 'recent', help.command)
    .option('--clear', help.clear)
    .action((flags) =>
      runCommand(flags, {
        call: (context) => getRecent.call({ clear_history: flags.clear }, context),
        view: recentView,
      }),
    );
}
