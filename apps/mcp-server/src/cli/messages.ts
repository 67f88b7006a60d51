// The command line's own progress, notes and errors. What --help prints is in help-*.ts.
import { inChinese } from '@ziroom/core';
import { inLanguage, localise } from '../language.ts';

export const MESSAGES = {
  badRow: inLanguage(
    'Write it as row=label, such as 楼层=高层.',
    '请写成“筛选行=选项”，例如 楼层=高层。',
  ),
  badCoordinates: inLanguage(
    'Write it as longitude,latitude,system: 114.40,30.51,GCJ-02.',
    '请写成“经度,纬度,坐标系”，例如 114.40,30.51,GCJ-02。',
  ),
  givenTwice: inLanguage(
    'It takes one value, and was given already.',
    '它只能填一次，前面已经填过了。',
  ),
  appraiseNeedsLink: inLanguage(
    "--appraise reads the site, so it takes the listing's link, not a saved page.",
    '--appraise 要访问网站，所以需要房源链接，不能用保存的网页。',
  ),
  linkOrSavedPage: inLanguage(
    'Give either a link, or a saved page. --sprites goes with a saved page.',
    '链接和保存的网页只能给一个。--sprites 要和保存的网页一起用。',
  ),
  savedRentUnread: inLanguage(
    'The site draws its prices with images. To keep them, save the page as a single file ' +
      '(网页，单个文件, .mhtml), or give its link instead.',
    '网站的价格是用图片显示的。要保留价格，请把网页另存为“网页，单个文件”（.mhtml），或直接给链接。',
  ),

  stdoutFailed: (reason: string): string =>
    inLanguage(`Standard output cannot be written: ${reason}`, `无法写入标准输出：${reason}`),
  deliveryNotRecorded: (reason: string): string =>
    inLanguage(
      `The next run may repeat this output: ${reason}`,
      `下次运行可能会重复这些内容：${inChinese(reason)}`,
    ),
  outputFileFailed: (file: string, reason: string): string =>
    inLanguage(
      `${file} cannot be written, so the result follows here: ${reason}`,
      `无法写入 ${file}，结果改为显示在这里：${reason}`,
    ),

  badResultFile: (extensions: readonly string[]): string =>
    inLanguage(
      `The file's name must end in one of ${extensions.join(' ')}.`,
      `文件名要以 ${extensions.join('、')} 之一结尾。`,
    ),
  openNeedsPage: inLanguage(
    '--open shows a page, so -o must end in .html or .png.',
    '--open 打开的是页面，所以 -o 的文件名要以 .html 或 .png 结尾。',
  ),
  pageInPlaceOfPicture: inLanguage(
    'There is no picture, so the page was kept in its place.',
    '没能生成图片，改为保存了网页。',
  ),
  flagNeedsPage: (flag: string): string =>
    inLanguage(
      `${flag} goes with a page: add --open, or -o x.html.`,
      `${flag} 要和页面一起用：请加上 --open 或 -o x.html。`,
    ),
  notOpened: inLanguage(
    'The file could not be opened from here. Open it yourself, by its path.',
    '没能自动打开文件，请按路径自己打开。',
  ),
  onlyFirstShown: (count: number): string =>
    inLanguage(`A page holds the first ${count} listings.`, `页面只放得下前 ${count} 套房源。`),
  memoryCleared: inLanguage(
    'What was read from the site is forgotten. Watches and marks stay.',
    '已清除从网站读到的内容。关注和标记都还在。',
  ),
  memoryWasEmpty: inLanguage('Nothing was remembered.', '没有需要清除的内容。'),

  completeCheck: inLanguage(
    'Complete the check in the browser window, then press Enter (or type q to give up): ',
    '请在浏览器窗口里完成验证，然后按回车（输入 q 放弃）：',
  ),
  noTimeForCheck: inLanguage(
    'The window closes with this command. Run it in a terminal to be given time for the check.',
    '命令结束时窗口也会关闭。请在终端里直接运行，才有时间完成验证。',
  ),

  readingListing: inLanguage('Reading the listing', '正在读取房源'),
  notApplied: ({ message, options }: { message: string; options: readonly string[] }): string =>
    inLanguage(
      `Not applied: ${message} Options: ${options.join(', ')}`,
      `有条件未生效：${inChinese(message)}可选：${options.join('、')}`,
    ),

  marked: (mark: 'saved' | 'rejected' | 'none', listing: string): string =>
    `${{ saved: '已收藏', rejected: '已排除', none: '已取消标记' }[mark]}：${listing}`,
  noteRemoved: (note: string): string =>
    inLanguage(
      `This note is no longer kept. To have it back, give it to --note: ${note}`,
      `原来的备注已删除。想找回的话，用 --note 再写一遍：${note}`,
    ),
  noMarks: '还没有标记任何房源',
  markNotRefreshed: '本次未能核对',

  watchAdded: (name: string, listings: number): string =>
    `「${name}」已开始关注，现有 ${listings} 套房源`,
  watchPending: (name: string): string =>
    `「${name}」已开始关注，但房源还没读完，请运行 watch check 继续`,
  watchRemoved: (name: string): string => `「${name}」已删除`,
  noWatches: '还没有关注任何房源',
  noSuchWatch: (name: string): string =>
    inLanguage(`No watch is named ${JSON.stringify(name)}.`, `没有叫「${name}」的关注。`),

  doctorOnFakeSite: inLanguage(
    'ZIROOM_BACKEND=fake: this checks the invented site, and says nothing of the real one.',
    'ZIROOM_BACKEND=fake：检查的是虚构的网站，说明不了真实网站的情况。',
  ),
  folderFailed: (folder: string, reason: string): string =>
    inLanguage(`${folder} cannot be written: ${reason}`, `无法写入 ${folder}：${reason}`),
  finding: ({
    check,
    passed,
    reason,
  }: {
    check: string;
    passed: boolean;
    reason: string;
  }): string => {
    const verdict = passed ? inLanguage('pass', '通过') : inLanguage('FAIL', '失败');
    return `${verdict}  ${check.padEnd(16)} ${localise(reason)}`;
  },
  pagesSaved: (folder: string): string =>
    inLanguage(
      `Saved in ${folder}. Look through it before you share it.`,
      `已保存到 ${folder}。发给别人之前，请先自己看一遍。`,
    ),
  findingsTotal: (passed: number, failed: number): string =>
    inLanguage(`${passed} passed, ${failed} failed`, `${passed} 项通过，${failed} 项未通过`),
} as const;
