import type { ZiroomOptions } from '@ziroom/driver';
import { EXIT } from '../exit-codes.ts';
import { readSettings, withLog } from '../settings.ts';
import { tell } from './terminal.ts';

/**
 * The library's options, from the environment. They are read only by a command that needs them, so
 * that a bad one keeps nobody from the help. It ends the process instead.
 */
export async function loadOptions(): Promise<ZiroomOptions> {
  const settings = readSettings(process.env);
  if (settings.isErr()) {
    tell([settings.error]);
    process.exit(EXIT.usage);
  }
  // The logger is slow to load, and only debug lines go to it.
  const isDebugging = settings.value.logLevel === 'debug';
  return (isDebugging ? await withLog(settings.value) : settings.value).ziroom;
}
