// Finder and Spotlight open a .command file in Terminal.
import { join } from 'node:path';
import { type Launcher, SHORTCUT_COMMENT, SHORTCUT_NAME } from './launcher.ts';

const QUOTE_IN_QUOTES = `'\\''`;
const QUOTED_WORD = /'((?:'\\''|[^'])*)'/g;

export const MACOS_LAUNCHER: Launcher = {
  paths: async ({ home }) =>
    ['Desktop', 'Applications'].map((folder) => join(home, folder, `${SHORTCUT_NAME}.command`)),
  write(command) {
    const words = command.map((word) => `'${word.replaceAll("'", QUOTE_IN_QUOTES)}'`);
    return Buffer.from(`#!/bin/sh\n# ${SHORTCUT_COMMENT}\nexec ${words.join(' ')}\n`);
  },
  read: (file) =>
    [...file.toString().matchAll(QUOTED_WORD)].map(([, word = '']) =>
      word.replaceAll(QUOTE_IN_QUOTES, "'"),
    ),
};
