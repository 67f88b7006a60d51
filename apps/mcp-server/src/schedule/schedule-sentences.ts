import { bilingual, createFailure } from '@ziroom/core';
import type { ZiroomError } from '@ziroom/driver';

export const NO_NODE: ZiroomError = createFailure(
  'invalid_argument',
  bilingual(
    'A schedule needs Node.js installed on this computer, and none was found. Install it from nodejs.org, restart this application, and try again.',
    '定时检查需要这台电脑上装有 Node.js，但没有找到。请到 nodejs.org 安装，重启本应用后再试。',
  ),
);

export function schedulerRefused(words: readonly string[], reason: string): ZiroomError {
  const command = words.join(' ');
  const message = bilingual(
    `The system's scheduler refused "${command}" (${reason}). Without it, keep "ziroom-mcp watch run" running in a terminal.`,
    `系统的计划任务没有接受“${command}”（${reason}）。也可以不用它，在终端里一直运行 ziroom-mcp watch run。`,
  );
  return createFailure('internal_error', message);
}

export function scheduleNotWritten(reason: string): ZiroomError {
  const message = bilingual(
    `The schedule's files cannot be written: ${reason}.`,
    `定时检查的文件无法写入：${reason}。`,
  );
  return createFailure('internal_error', message);
}

const TURN_ON_AGAIN = 'Turn it on again, with set_alerts or "ziroom-mcp watch schedule on".';
const TURN_ON_AGAIN_IN_CHINESE = '请重新运行 ziroom-mcp watch schedule on。';

export const NOT_REGISTERED: string = bilingual(
  `The system's scheduler no longer has the task, so nothing runs. ${TURN_ON_AGAIN}`,
  `系统的计划任务里已经没有这一项，所以不会自动检查。${TURN_ON_AGAIN_IN_CHINESE}`,
);

export function programMoved(path: string): string {
  return bilingual(
    `The schedule runs ${path}, which is no longer there. ${TURN_ON_AGAIN}`,
    `定时检查要运行的 ${path} 已经不在了。${TURN_ON_AGAIN_IN_CHINESE}`,
  );
}
