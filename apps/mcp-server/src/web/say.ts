import { type Note, type Say, sayIn } from '../messages/index.ts';

const TURN_ON_AGAIN = '请点“重新开启”。';

/** The catalogue's advice for these is a command to type. The app has a button instead. */
const IN_THE_APP: Partial<Record<Note['code'], string>> = {
  schedule_not_registered: `系统的计划任务里已经没有这一项，所以不会自动检查。${TURN_ON_AGAIN}`,
  scheduled_program_moved: `定时检查要运行的程序已经不在原来的位置。${TURN_ON_AGAIN}`,
  schedule_runs_other_copy: '定时检查运行的是本程序的另一个版本。请关闭定时检查，再开启一次。',
};

const inChinese = sayIn('zh');

/** The app is in Chinese, whatever the language of the terminal. */
export const say: Say = (note) => IN_THE_APP[note.code] ?? inChinese(note);
