import type { Host } from '../host.ts';

export const SHORTCUT_NAME = '自如找房';
export const SHORTCUT_COMMENT = '在浏览器里找自如的房子';

/** A system's kind of shortcut. Each opens a terminal, whose window shows that the app is running. */
export interface Launcher {
  /** Where the files go. */
  paths(host: Host): Promise<string[]>;
  /** A file that runs the command. */
  write(command: readonly string[], host: Host): Buffer;
  /** The words of the command in a file that `write` made. */
  read(file: Buffer): string[];
}
