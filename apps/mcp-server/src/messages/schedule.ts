// The system's scheduler: what it does, and why it cannot.
import type { Messages } from '@ziroom/core';

export type ScheduleNote =
  | {
      readonly code: 'schedule_on';
      readonly every_minutes: number;
      readonly from: string;
      readonly until: string;
    }
  | {
      readonly code:
        | 'schedule_off'
        | 'schedule_cannot_run'
        | 'schedule_runs_other_copy'
        | 'nothing_runs'
        | 'schedule_needs_node'
        | 'schedule_not_registered'
        | 'would_run';
    }
  | {
      readonly code:
        | 'schedule_unreadable'
        | 'scheduled_program_moved'
        | 'would_write'
        | 'would_remove';
      readonly path: string;
    }
  | {
      readonly code: 'scheduler_refused';
      readonly words: readonly string[];
      readonly reason: string;
    }
  | { readonly code: 'schedule_not_written'; readonly reason: string };

const TURN_ON_AGAIN_EN = 'Turn it on again, with set_alerts or "ziroom-mcp watch schedule on".';
const TURN_ON_AGAIN_ZH = '请重新运行 ziroom-mcp watch schedule on。';

export const SCHEDULE_MESSAGES: Messages<ScheduleNote> = {
  en: {
    schedule_on: ({ every_minutes, from, until }) =>
      `The schedule is on: every ${every_minutes} minutes from ${from} to ${until}, while this computer is awake and you are logged in.`,
    schedule_off: () => 'The schedule is off.',
    schedule_cannot_run: () => 'The schedule is set, but cannot run: no watch is being checked.',
    schedule_runs_other_copy: () =>
      `The schedule runs a copy of another version of this program. ${TURN_ON_AGAIN_EN}`,
    nothing_runs: () =>
      'Nothing checks the watches by itself. To change that, call set_alerts with schedule "on", or run "ziroom-mcp watch schedule on".',
    schedule_unreadable: ({ path }) =>
      `${path} cannot be read. Run "ziroom-mcp watch schedule on" again.`,
    schedule_needs_node: () =>
      'A schedule needs Node.js installed on this computer, and none was found. Install it from nodejs.org, restart this application, and try again.',
    scheduler_refused: ({ words, reason }) =>
      `The system's scheduler refused "${words.join(' ')}" (${reason}). Without it, keep "ziroom-mcp watch run" running in a terminal.`,
    schedule_not_written: ({ reason }) => `The schedule's files cannot be written: ${reason}.`,
    schedule_not_registered: () =>
      `The system's scheduler no longer has the task, so nothing runs. ${TURN_ON_AGAIN_EN}`,
    scheduled_program_moved: ({ path }) =>
      `The schedule runs ${path}, which is no longer there. ${TURN_ON_AGAIN_EN}`,
    would_write: ({ path }) => `# Would write ${path}`,
    would_run: () => '# Would run',
    would_remove: ({ path }) => `# Would remove ${path}`,
  },
  zh: {
    schedule_on: ({ every_minutes, from, until }) =>
      `定时检查已开启：每天 ${from} 到 ${until}，每 ${every_minutes} 分钟一次。电脑需要开机、已登录，且没有休眠。`,
    schedule_off: () => '定时检查没有开启。',
    schedule_cannot_run: () => '定时检查已设置，但无法运行：现在不会自动检查。',
    schedule_runs_other_copy: () => `定时检查运行的是本程序另一个版本的副本。${TURN_ON_AGAIN_ZH}`,
    nothing_runs: () => '目前不会自动检查。要定时检查，请运行 ziroom-mcp watch schedule on。',
    schedule_unreadable: ({ path }) =>
      `无法读取 ${path}。请重新运行 ziroom-mcp watch schedule on。`,
    schedule_needs_node: () =>
      '定时检查需要这台电脑上装有 Node.js，但没有找到。请到 nodejs.org 安装，重启本应用后再试。',
    scheduler_refused: ({ words, reason }) =>
      `系统的计划任务没有接受“${words.join(' ')}”（${reason}）。也可以不用它，在终端里一直运行 ziroom-mcp watch run。`,
    schedule_not_written: ({ reason }) => `定时检查的文件无法写入：${reason}。`,
    schedule_not_registered: () =>
      `系统的计划任务里已经没有这一项，所以不会自动检查。${TURN_ON_AGAIN_ZH}`,
    scheduled_program_moved: ({ path }) =>
      `定时检查要运行的 ${path} 已经不在了。${TURN_ON_AGAIN_ZH}`,
    would_write: ({ path }) => `# 将写入 ${path}`,
    would_run: () => '# 将运行',
    would_remove: ({ path }) => `# 将删除 ${path}`,
  },
};
