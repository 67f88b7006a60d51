// The command line's own progress, notes and errors. What --help prints is in help.ts.

export const MESSAGES = {
  failure: ({ code, message }: { code: string; message: string }): string => `${code}: ${message}`,

  badRow: 'Write it as row=label, such as 楼层=高层.',
  badCoordinates: 'Write it as longitude,latitude,system: 114.40,30.51,GCJ-02.',
  givenTwice: 'It takes one value, and was given already.',
  appraiseNeedsLink: "--appraise reads the site, so it takes the listing's link, not a saved page.",
  linkOrSavedPage: 'Give either a link, or a saved page. --sprites goes with a saved page.',
  savedRentUnread:
    'The site draws its prices with images. To keep them, save the page as a single file ' +
    '(网页，单个文件, .mhtml), or give its link instead.',

  stdoutFailed: (reason: string): string => `Standard output cannot be written: ${reason}`,
  deliveryNotRecorded: (reason: string): string => `The next run may repeat this output: ${reason}`,
  outputFileFailed: (file: string, reason: string): string =>
    `${file} cannot be written, so the result follows here: ${reason}`,

  openNeedsPage: '--open shows a page, so -o must end in .html or .png.',
  pageInPlaceOfPicture: 'There is no picture, so the page was kept in its place.',
  commuteNeedsPage: '--commute goes with a page: add --open, or -o x.html.',
  notOpened: 'The file could not be opened from here. Open it yourself, by its path.',
  onlyFirstShown: (count: number): string => `A page holds the first ${count} listings.`,

  completeCheck:
    'Complete the check in the browser window, then press Enter (or type q to give up): ',
  noTimeForCheck:
    'The window closes with this command. Run it in a terminal to be given time for the check.',

  readingListing: 'Reading the listing',
  notApplied: ({ message, options }: { message: string; options: readonly string[] }): string =>
    `Not applied: ${message} Options: ${options.join(', ')}`,

  marked: (mark: 'saved' | 'rejected' | 'none', listing: string): string =>
    `${{ saved: '已收藏', rejected: '已排除', none: '已取消标记' }[mark]}：${listing}`,
  noMarks: '还没有标记任何房源',
  markNotRefreshed: '本次未能核对',

  watchAdded: (name: string, listings: number): string =>
    `「${name}」已开始关注，现有 ${listings} 套房源`,
  watchPending: (name: string): string =>
    `「${name}」已开始关注，但房源还没读完，请运行 watch check 继续`,
  watchRemoved: (name: string): string => `「${name}」已删除`,
  noWatches: '还没有关注任何房源',
  noSuchWatch: (name: string): string => `No watch is named ${JSON.stringify(name)}.`,

  doctorOnFakeSite:
    'ZIROOM_BACKEND=fake: this checks the invented site, and says nothing of the real one.',
  folderFailed: (folder: string, reason: string): string =>
    `${folder} cannot be written: ${reason}`,
  finding: ({
    check,
    passed,
    reason,
  }: {
    check: string;
    passed: boolean;
    reason: string;
  }): string => `${passed ? 'pass' : 'FAIL'}  ${check.padEnd(16)} ${reason}`,
  pagesSaved: (folder: string): string =>
    `Saved in ${folder}. Look through it before you share it.`,
  findingsTotal: (passed: number, failed: number): string => `${passed} passed, ${failed} failed`,
} as const;
