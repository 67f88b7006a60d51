// A shortcut on the desktop, and one in the Start menu.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Host, inSystem32, roamingFolder } from '../host.ts';
import { type Launcher, SHORTCUT_COMMENT, SHORTCUT_NAME } from './launcher.ts';
import { shellLinkBytes } from './shell-link.ts';

const FOLDERS_KEY =
  'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\User Shell Folders';
const MAGNIFYING_GLASS = 22;
/** cmd expands %NAME% even between quotation marks, so the sign is escaped outside them. */
const PERCENT_IN_QUOTES = '"^%"';
const BEFORE_COMMAND = `/d /v:off /s /c "title ${SHORTCUT_NAME}& `;
/** The window stays if there is an error to read. */
const AFTER_COMMAND = ' || pause"';

/** An export is in UTF-16. What `reg query` prints is in the console's code page. */
async function exportFolders(host: Host): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), 'ziroom-shortcut-'));
  const file = join(scratch, 'folders.reg');
  try {
    await host.run([inSystem32('reg.exe', host), 'export', FOLDERS_KEY, file, '/y']);
    return readFileSync(file, 'utf16le');
  } catch {
    // A company may forbid the registry's tools.
    return '';
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** OneDrive moves the desktop, and so do users who keep their files on another drive. */
async function desktopFolder(host: Host): Promise<string> {
  const [, text, hex = ''] =
    /^"Desktop"=(?:"(.*)"|hex\(2\):((?:.*\\\r?\n)*.*))/m.exec(await exportFolders(host)) ?? [];
  const path =
    text?.replaceAll('\\\\', '\\') ??
    Buffer.from(hex.replace(/\W/g, ''), 'hex').toString('utf16le').replaceAll('\0', '');
  const expanded = path.replace(/%(\w+)%/g, (whole, name) => host.environment[name] ?? whole);
  return expanded || join(host.home, 'Desktop');
}

export const WINDOWS_LAUNCHER: Launcher = {
  async paths(host) {
    const startMenu = join(roamingFolder(host), 'Microsoft', 'Windows', 'Start Menu', 'Programs');
    const folders = [await desktopFolder(host), startMenu];
    return folders.map((folder) => join(folder, `${SHORTCUT_NAME}.lnk`));
  },
  write(command, host) {
    const words = command.map((word) => `"${word.replaceAll('%', PERCENT_IN_QUOTES)}"`);
    return shellLinkBytes({
      program: inSystem32('cmd.exe', host),
      arguments: BEFORE_COMMAND + words.join(' ') + AFTER_COMMAND,
      comment: SHORTCUT_COMMENT,
      icon: { file: inSystem32('shell32.dll', host), index: MAGNIFYING_GLASS },
    });
  },
  // Explorer may have saved the file anew, with its parts at other offsets.
  read(file) {
    const start = file.indexOf(Buffer.from(BEFORE_COMMAND, 'utf16le'));
    const text = start < 0 ? '' : file.subarray(start).toString('utf16le');
    const line = text.slice(BEFORE_COMMAND.length, text.indexOf(AFTER_COMMAND));
    const words = line.replaceAll(PERCENT_IN_QUOTES, '%').matchAll(/"(.*?)"/g);
    return [...words].map(([, word = '']) => word);
  },
};
