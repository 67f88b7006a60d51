// Progress on standard error: one line that is redrawn in a terminal, and plain lines elsewhere.
import { clearLine, cursorTo } from 'node:readline';
import type { Progress } from '@ziroom/driver';
import stringWidth from 'string-width';
import { printable } from './formats.ts';
import { tell } from './terminal.ts';

const BAR_WIDTH = 20;

export interface ProgressDisplay {
  show(message: string, progress?: Progress): void;
  /** Takes the line away, before anything else is printed. */
  clear(): void;
}

/** In ASCII, which every Windows console draws at one column a character. */
export function progressBar({ done, total }: Progress): string {
  const filled = Math.round(BAR_WIDTH * Math.min(1, done / Math.max(1, total)));
  return `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '-')}] ${done}/${total}`;
}

/** A line that wrapped could not be redrawn. */
function cutToWidth(line: string, columns: number): string {
  const characters = [...line];
  while (stringWidth(characters.join('')) >= columns && characters.length > 0) {
    characters.pop();
  }
  return characters.join('');
}

export function createProgressDisplay(): ProgressDisplay {
  const { stderr } = process;
  if (!stderr.isTTY) {
    return { show: (message) => tell([message]), clear: () => undefined };
  }
  let latest: Progress | undefined;
  const clear = (): void => {
    cursorTo(stderr, 0);
    clearLine(stderr, 0);
  };
  const show = (message: string, progress = latest): void => {
    latest = progress;
    const line = progress ? `${progressBar(progress)} ${message}` : message;
    clear();
    stderr.write(cutToWidth(printable(line), stderr.columns || 80));
  };
  return { show, clear };
}
