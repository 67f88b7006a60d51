// An entry in the desktop's menu of applications, by freedesktop.org's Desktop Entry Specification.
import { join } from 'node:path';
import { type Launcher, SHORTCUT_COMMENT, SHORTCUT_NAME } from './launcher.ts';

/** A word is escaped once as an argument, and again as the value of a key. `%` starts a field. */
function quote(word: string): string {
  const argument = word.replace(/["`$\\]/g, '\\$&');
  return `"${argument.replace(/[\\%]/g, '$&$&')}"`;
}

export const LINUX_LAUNCHER: Launcher = {
  async paths({ home, environment }) {
    const data = environment.XDG_DATA_HOME || join(home, '.local', 'share');
    return [join(data, 'applications', 'ziroom-mcp.desktop')];
  },
  write: (command) =>
    Buffer.from(`[Desktop Entry]
Type=Application
Name=${SHORTCUT_NAME}
Comment=${SHORTCUT_COMMENT}
Keywords=ziroom;
Icon=system-search
Categories=Network;
Terminal=true
Exec=${command.map(quote).join(' ')}
`),
  read(file) {
    const line = /^Exec=(.*)/m.exec(file.toString())?.[1] ?? '';
    const words = line.replace(/([\\%])\1/g, '$1').matchAll(/"((?:\\.|[^"\\])*)"/g);
    return [...words].map(([, word = '']) => word.replace(/\\(.)/g, '$1'));
  },
};
