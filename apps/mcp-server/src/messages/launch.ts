// How others start this program: by which paths, from which copy, and from a shortcut.
import type { AnyNote, Messages } from '@ziroom/core';

export type LaunchNote =
  | { readonly code: 'program_not_copied'; readonly folder: string; readonly reason: string }
  | { readonly code: 'runs_from_copy'; readonly folder: string }
  | { readonly code: 'launch_path_gone' | 'launch_path_passing'; readonly path: string }
  | { readonly code: 'launch_other_build' | 'launch_paths_exist' | 'shortcut_how' | 'no_shortcut' }
  | { readonly code: 'launch_checked'; readonly subject: string; readonly state: AnyNote }
  | { readonly code: 'launch_mended_by'; readonly fault: AnyNote; readonly command: string }
  | {
      readonly code:
        | 'shortcut_made'
        | 'shortcut_to_be_made'
        | 'shortcut_removed'
        | 'shortcut_to_be_removed';
      readonly file: string;
    }
  | { readonly code: 'shortcut_refused'; readonly file: string; readonly reason: string }
  | { readonly code: 'shortcut_lacks_settings'; readonly names: readonly string[] };

export const LAUNCH_MESSAGES: Messages<LaunchNote> = {
  en: {
    program_not_copied: ({ folder, reason }) =>
      `The program needs a copy in ${folder}, which cannot be made (${reason}). Quit whatever runs it, and try again.`,
    runs_from_copy: ({ folder }) =>
      `Node or this program is in a folder that may not last, so it is started from a copy in ${folder}. After you update it, run this command again.`,
    launch_path_gone: ({ path }) => `It starts ${path}, which is no longer there.`,
    launch_path_passing: ({ path }) => `It starts ${path}, which an upgrade may delete.`,
    launch_other_build: () => 'It starts a copy of another version of this program.',
    launch_paths_exist: () => 'What it starts is there.',
    launch_checked: ({ subject, state }, say) => `${subject}: ${say(state)}`,
    launch_mended_by: ({ fault, command }, say) => `${say(fault)} Run "ziroom-mcp ${command}".`,
    shortcut_made: ({ file }) => `Shortcut: ${file}`,
    shortcut_to_be_made: ({ file }) => `Shortcut to be made: ${file}`,
    shortcut_removed: ({ file }) => `Shortcut removed: ${file}`,
    shortcut_to_be_removed: ({ file }) => `Shortcut to be removed: ${file}`,
    shortcut_refused: ({ file, reason }) => `The shortcut ${file} cannot be changed: ${reason}`,
    shortcut_how: () =>
      'Open 自如找房 to start the web app. Keep its window open while you use it.',
    no_shortcut: () => 'There is no shortcut.',
    shortcut_lacks_settings: ({ names }) =>
      `Set in this terminal, but not passed on to the shortcut: ${names.join(', ')}. To have them there too, set them for your user account.`,
  },
  zh: {
    program_not_copied: ({ folder, reason }) =>
      `需要把程序复制到 ${folder}，但没有成功（${reason}）。请退出正在使用它的程序后再试。`,
    runs_from_copy: ({ folder }) =>
      `Node 或本程序所在的文件夹以后可能被删除，所以改从 ${folder} 里的副本启动。更新程序后，请再运行一次这条命令。`,
    launch_path_gone: ({ path }) => `它要启动的 ${path} 已经不在了。`,
    launch_path_passing: ({ path }) => `它要启动的 ${path} 在升级时可能被删除。`,
    launch_other_build: () => '它启动的是本程序另一个版本的副本。',
    launch_paths_exist: () => '它要启动的程序都在。',
    launch_checked: ({ subject, state }, say) => `${subject}：${say(state)}`,
    launch_mended_by: ({ fault, command }, say) => `${say(fault)}请运行 ziroom-mcp ${command}。`,
    shortcut_made: ({ file }) => `快捷方式：${file}`,
    shortcut_to_be_made: ({ file }) => `将创建快捷方式：${file}`,
    shortcut_removed: ({ file }) => `已删除快捷方式：${file}`,
    shortcut_to_be_removed: ({ file }) => `将删除快捷方式：${file}`,
    shortcut_refused: ({ file, reason }) => `无法更改快捷方式 ${file}：${reason}`,
    shortcut_how: () => '以后双击“自如找房”就能打开找房页面。使用期间请不要关闭随之出现的窗口。',
    no_shortcut: () => '没有快捷方式。',
    shortcut_lacks_settings: ({ names }) =>
      `这些设置只在当前终端生效，不会带给快捷方式：${names.join('、')}。如果需要，请把它们设为用户的环境变量。`,
  },
};
