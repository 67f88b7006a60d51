// What an -o file may be called. Its name says its type, and a command writes only some types.
import { extname } from 'node:path';
import type { Command } from 'commander';
import type { UsageNote } from '../messages/usage.ts';

/** Whatever a command can print may go into these. */
const PLAIN_EXTENSIONS = ['.txt', '.log'];
export const PAGE_EXTENSIONS: readonly string[] = ['.html', '.htm', '.png'];
const DEVICE = /^(\/dev\/(null|stdout|stderr)|nul)$/i;

export function extensionOf(path = ''): string {
  return extname(path).toLowerCase();
}

function extensionsWrittenBy({ options }: Command): string[] {
  const has = (flag: string): boolean => options.some(({ long }) => long === flag);
  return [
    ...PLAIN_EXTENSIONS,
    '.md',
    '.json',
    ...(has('--csv') ? ['.csv'] : []),
    ...(has('--open') ? PAGE_EXTENSIONS : []),
  ];
}

/**
 * Why the command cannot write its -o file. An agent may run a search unasked, and a result holds
 * text from the site, so this also keeps it from becoming a script or replacing the watches' file.
 */
export function whyFileRefused(command: Command): UsageNote | undefined {
  const flags = command.opts();
  const file: string | undefined = flags.output;
  if (file === undefined || DEVICE.test(file)) {
    return undefined;
  }
  const format = ['json', 'csv'].find((name) => flags[name]);
  const extensions = format ? [...PLAIN_EXTENSIONS, `.${format}`] : extensionsWrittenBy(command);
  if (extensions.includes(extensionOf(file))) {
    return undefined;
  }
  return format
    ? { code: 'result_file_contradicts_flag', file, flag: `--${format}`, extensions }
    : { code: 'result_file_refused', file, extensions };
}
