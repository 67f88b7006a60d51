// What the commands say of their own work, beside what the library says.
import type { Messages } from '@ziroom/core';

export type CommandNote =
  | { readonly code: 'pictures_written'; readonly files: readonly string[] }
  | { readonly code: 'picture_left_over'; readonly file: string }
  | {
      readonly code:
        | 'saved_rent_unread'
        | 'page_in_place_of_picture'
        | 'file_not_opened'
        | 'memory_cleared'
        | 'memory_was_empty'
        | 'ask_complete_check'
        | 'no_time_for_check'
        | 'detail_being_read'
        | 'doctor_on_fake_site'
        | 'finding_passed'
        | 'finding_informs'
        | 'finding_failed';
    }
  | { readonly code: 'stdout_failed' | 'delivery_not_recorded'; readonly reason: string }
  | {
      readonly code: 'output_file_failed' | 'path_not_written';
      readonly file: string;
      readonly reason: string;
    }
  | { readonly code: 'page_holds_first'; readonly count: number }
  | {
      readonly code: 'filter_not_applied';
      readonly message: string;
      readonly options: readonly string[];
    }
  | { readonly code: 'own_note_removed'; readonly note: string }
  | { readonly code: 'no_watch_to_remove'; readonly name: string }
  | { readonly code: 'doctor_pages_saved'; readonly folder: string }
  | { readonly code: 'findings_total'; readonly passed: number; readonly failed: number };

export const COMMAND_MESSAGES: Messages<CommandNote> = {
  en: {
    pictures_written: ({ files }) =>
      `The page makes ${files.length} pictures. Send them all: ${files.join(', ')}`,
    picture_left_over: ({ file }) => `${file} was there before, and is not part of this page.`,
    saved_rent_unread: () =>
      'The site draws its prices with images. To keep them, save the page as a single file ' +
      '(网页，单个文件, .mhtml), or give its link instead.',
    stdout_failed: ({ reason }) => `Standard output cannot be written: ${reason}`,
    delivery_not_recorded: ({ reason }) => `The next run may repeat this output: ${reason}`,
    output_file_failed: ({ file, reason }) =>
      `${file} cannot be written, so the result follows here: ${reason}`,
    path_not_written: ({ file, reason }) => `${file} cannot be written: ${reason}`,
    page_in_place_of_picture: () => 'There is no picture, so the page was kept in its place.',
    file_not_opened: () => 'The file could not be opened from here. Open it yourself, by its path.',
    page_holds_first: ({ count }) => `A page holds the first ${count} listings.`,
    memory_cleared: () =>
      'What was read from the site is forgotten, and so is the search history. Watches and marks stay.',
    memory_was_empty: () => 'Nothing was remembered.',
    ask_complete_check: () =>
      'Complete the check in the browser window, then press Enter (or type q to give up): ',
    no_time_for_check: () =>
      'The window closes with this command. Run it in a terminal to be given time for the check.',
    detail_being_read: () => 'Reading the listing',
    filter_not_applied: ({ message, options }) =>
      `Not applied: ${message} Options: ${options.join(', ')}`,
    own_note_removed: ({ note }) =>
      `This note is no longer kept. To have it back, give it to --note: ${note}`,
    no_watch_to_remove: ({ name }) => `No watch is named ${JSON.stringify(name)}.`,
    doctor_on_fake_site: () =>
      'ZIROOM_BACKEND=fake: this checks the invented site, and says nothing of the real one.',
    finding_passed: () => 'pass',
    finding_informs: () => 'info',
    finding_failed: () => 'FAIL',
    doctor_pages_saved: ({ folder }) => `Saved in ${folder}. Look through it before you share it.`,
    findings_total: ({ passed, failed }) => `${passed} passed, ${failed} failed`,
  },
  zh: {
    pictures_written: ({ files }) => `共 ${files.length} 张图片，请一起发送：${files.join('、')}`,
    picture_left_over: ({ file }) => `${file} 是原来就有的文件，不属于这次的结果。`,
    saved_rent_unread: () =>
      '网站的价格是用图片显示的。要保留价格，请把网页另存为“网页，单个文件”（.mhtml），或直接给链接。',
    stdout_failed: ({ reason }) => `无法写入标准输出：${reason}`,
    delivery_not_recorded: ({ reason }) => `下次运行可能会重复这些内容：${reason}`,
    output_file_failed: ({ file, reason }) => `无法写入 ${file}，结果改为显示在这里：${reason}`,
    path_not_written: ({ file, reason }) => `无法写入 ${file}：${reason}`,
    page_in_place_of_picture: () => '没能生成图片，改为保存了网页。',
    file_not_opened: () => '没能自动打开文件，请按路径自己打开。',
    page_holds_first: ({ count }) => `页面只放得下前 ${count} 套房源。`,
    memory_cleared: () => '已清除从网站读到的内容和搜索记录。关注和标记都还在。',
    memory_was_empty: () => '没有需要清除的内容。',
    ask_complete_check: () => '请在浏览器窗口里完成验证，然后按回车（输入 q 放弃）：',
    no_time_for_check: () => '命令结束时窗口也会关闭。请在终端里直接运行，才有时间完成验证。',
    detail_being_read: () => '正在读取房源',
    filter_not_applied: ({ message, options }) =>
      `有条件未生效：${message}可选：${options.join('、')}`,
    own_note_removed: ({ note }) => `原来的备注已删除。想找回的话，用 --note 再写一遍：${note}`,
    no_watch_to_remove: ({ name }) => `没有叫「${name}」的关注。`,
    doctor_on_fake_site: () => 'ZIROOM_BACKEND=fake：检查的是虚构的网站，说明不了真实网站的情况。',
    finding_passed: () => '通过',
    finding_informs: () => '参考',
    finding_failed: () => '失败',
    doctor_pages_saved: ({ folder }) => `已保存到 ${folder}。发给别人之前，请先自己看一遍。`,
    findings_total: ({ passed, failed }) => `${passed} 项通过，${failed} 项未通过`,
  },
};
