// What is wrong with a command as it was typed, and which flag would mend it.
import type { AnyNote, Messages } from '@ziroom/core';

export type UsageNote =
  | { readonly code: 'command_unknown' | 'word_missing'; readonly name: string }
  | {
      readonly code: 'flag_unknown' | 'flag_lacks_value' | 'flag_required' | 'flag_needs_page';
      readonly flag: string;
    }
  | { readonly code: 'did_you_mean'; readonly names: readonly string[] }
  | {
      readonly code:
        | 'too_many_words'
        | 'row_malformed'
        | 'coordinates_flag_malformed'
        | 'flag_given_twice'
        | 'appraise_needs_link'
        | 'link_or_saved_page'
        | 'mode_needs_commute'
        | 'open_needs_page'
        | 'timetable_needs_on';
    }
  | { readonly code: 'flags_conflict'; readonly flag: string; readonly other: string }
  | {
      readonly code: 'flag_value_refused';
      readonly flag: string;
      readonly value: string;
      readonly why: AnyNote;
    }
  | { readonly code: 'word_not_among'; readonly value: string; readonly choices: readonly string[] }
  | {
      readonly code: 'result_file_refused';
      readonly file: string;
      readonly extensions: readonly string[];
    }
  | {
      readonly code: 'result_file_contradicts_flag';
      readonly file: string;
      readonly flag: string;
      readonly extensions: readonly string[];
    }
  | { readonly code: 'hint_save_pages' | 'hint_chrome_flags' | 'hint_search_community' }
  | { readonly code: 'words_after_value'; readonly flag: string; readonly words: string }
  | { readonly code: 'share_text_unquoted' | 'words_left_over'; readonly words: string }
  | { readonly code: 'hint_add_flag'; readonly example: string }
  | { readonly code: 'hint_drop_flags'; readonly flags: readonly string[] };

export const USAGE_MESSAGES: Messages<UsageNote> = {
  en: {
    command_unknown: ({ name }) => `error: unknown command '${name}'`,
    flag_unknown: ({ flag }) => `error: unknown option '${flag}'`,
    did_you_mean: ({ names }) => `Did you mean ${names.join(' or ')}?`,
    word_missing: ({ name }) =>
      `error: missing required argument '${name}'. Add --help to see the usage.`,
    too_many_words: () =>
      'error: too many arguments. Put double quotes around anything that has a space in it.',
    words_after_value: ({ flag, words }) =>
      `error: '${words}' is left over after ${flag}, whose value ends at the first space. Put double quotes around the whole value.`,
    share_text_unquoted: ({ words }) =>
      `error: '${words}' is left over, since share text is cut at its spaces. Put double quotes around all of it, or give only its link.`,
    words_left_over: ({ words }) =>
      `error: too many arguments: '${words}' is left over. Put double quotes around anything that has a space in it.`,
    hint_search_community: () =>
      'On the command line, that is: ziroom-mcp search --city CITY --keyword COMMUNITY',
    flag_lacks_value: ({ flag }) => `error: option '${flag}' needs a value`,
    flag_required: ({ flag }) => `error: option '${flag}' is required`,
    flags_conflict: ({ flag, other }) =>
      `error: option '${flag}' cannot be used with option '${other}'`,
    flag_value_refused: ({ flag, value, why }, say) =>
      `error: option '${flag}' argument '${value}' is invalid. ${say(why)}`,
    word_not_among: ({ value, choices }) =>
      `error: '${value}' is invalid here. Allowed choices are ${choices.join(', ')}.`,
    row_malformed: () => 'Write it as row=label, such as 楼层=高层.',
    coordinates_flag_malformed: () => 'Write it as longitude,latitude,system: 114.40,30.51,GCJ-02.',
    flag_given_twice: () => 'It takes one value, and was given already.',
    appraise_needs_link: () =>
      "--appraise reads the site, so it takes the listing's link, not a saved page.",
    link_or_saved_page: () =>
      'Give either a link, or a saved page. --sprites goes with a saved page.',
    result_file_refused: ({ file, extensions }) =>
      `error: this command cannot write '${file}'. The file's name must end in one of ${extensions.join(' ')}.${extensions.includes('.csv') ? ' Excel opens .csv.' : ''}`,
    result_file_contradicts_flag: ({ file, flag, extensions }) =>
      `error: ${flag} cannot be written to '${file}'. Leave the flag out, or end the name in one of ${extensions.join(' ')}.`,
    mode_needs_commute: () => '--mode goes with a workplace: add one, such as --commute 西二旗:30.',
    open_needs_page: () => '--open shows a page, so -o must end in .html or .png.',
    flag_needs_page: ({ flag }) => `${flag} goes with a page: add --open, or -o x.html.`,
    timetable_needs_on: () => '--every, --from and --until go with "schedule on".',
    hint_save_pages: () => 'To keep the pages for a report, run "ziroom-mcp doctor --save DIR".',
    hint_chrome_flags: () =>
      "Chrome's flags for these are --remote-debugging-port and --user-data-dir.",
    hint_add_flag: ({ example }) => `On the command line, add a flag such as ${example}.`,
    hint_drop_flags: ({ flags }) => `On the command line, leave out ${flags.join(', ')}.`,
  },
  zh: {
    command_unknown: ({ name }) => `没有 ${name} 这个命令。`,
    flag_unknown: ({ flag }) => `没有 ${flag} 这个选项。`,
    did_you_mean: ({ names }) => `是不是想写 ${names.join(' 或 ')}？`,
    word_missing: ({ name }) => `缺少参数 ${name}。加上 --help 可以查看用法。`,
    too_many_words: () => '参数太多了。含空格的内容请用英文双引号括起来。',
    words_after_value: ({ flag, words }) =>
      `参数太多了：${flag} 的内容到空格就结束了，后面多出了“${words}”。请用英文双引号把整段内容括起来。`,
    share_text_unquoted: ({ words }) =>
      `分享文字在空格处被拆开了，多出了“${words}”。请用英文双引号把整段括起来，或者只给其中的链接。`,
    words_left_over: ({ words }) =>
      `参数太多了，多出了“${words}”。含空格的内容请用英文双引号括起来。`,
    hint_search_community: () => '命令是：ziroom-mcp search --city 城市 --keyword 小区名',
    flag_lacks_value: ({ flag }) => `${flag} 后面缺少值。`,
    flag_required: ({ flag }) => `必须填写 ${flag}。`,
    flags_conflict: ({ flag, other }) => `${flag} 不能和 ${other} 一起用。`,
    flag_value_refused: ({ flag, value, why }, say) => `${flag} 不能填“${value}”。${say(why)}`,
    word_not_among: ({ value, choices }) => `这里不能填“${value}”。可选：${choices.join('、')}。`,
    row_malformed: () => '请写成“筛选行=选项”，例如 楼层=高层。',
    coordinates_flag_malformed: () => '请写成“经度,纬度,坐标系”，例如 114.40,30.51,GCJ-02。',
    flag_given_twice: () => '它只能填一次，前面已经填过了。',
    appraise_needs_link: () => '--appraise 要访问网站，所以需要房源链接，不能用保存的网页。',
    link_or_saved_page: () => '链接和保存的网页只能给一个。--sprites 要和保存的网页一起用。',
    result_file_refused: ({ file, extensions }) =>
      `这个命令不能生成“${file}”。文件名要以 ${extensions.join('、')} 之一结尾。${extensions.includes('.csv') ? '.csv 可以用 Excel 打开。' : ''}`,
    result_file_contradicts_flag: ({ file, flag, extensions }) =>
      `${flag} 的结果不能写进“${file}”。请去掉 ${flag}，或让文件名以 ${extensions.join('、')} 之一结尾。`,
    mode_needs_commute: () => '--mode 要和上班地点一起用：请加上 --commute 西二旗:30 这样的选项。',
    open_needs_page: () => '--open 打开的是页面，所以 -o 的文件名要以 .html 或 .png 结尾。',
    flag_needs_page: ({ flag }) => `${flag} 要和页面一起用：请加上 --open 或 -o x.html。`,
    timetable_needs_on: () => '--every、--from 和 --until 要和 schedule on 一起使用。',
    hint_save_pages: () =>
      '运行 ziroom-mcp doctor --save 文件夹，可以把网页存下来，随反馈一起发给我们。',
    hint_chrome_flags: () => 'Chrome 对应的启动选项是 --remote-debugging-port 和 --user-data-dir。',
    hint_add_flag: ({ example }) => `请在命令里加上相应的选项，例如 ${example}。`,
    hint_drop_flags: ({ flags }) => `请从命令里去掉 ${flags.join('、')}。`,
  },
};
