import { once } from 'node:events';
import pTimeout from 'p-timeout';

/** An opener that fails does so at once. One that works may last as long as its application. */
const FAILS_WITHIN_MS = 1500;

/** Hands a file's URL, or a link, to the application for it. False if that is known to fail. */
export async function openInApplication(url: string): Promise<boolean> {
  try {
    const { default: open } = await import('open');
    const opener = await open(url);
    if (opener.exitCode === null) {
      await pTimeout(once(opener, 'exit'), { milliseconds: FAILS_WITHIN_MS, message: false });
    }
    return !opener.exitCode;
  } catch {
    return false;
  }
}
