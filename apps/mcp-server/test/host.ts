import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from './binary.ts';

/** Writes a file that may be run, with its folders. Gives its path. */
export function putFile(path: string, text = ''): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

/**
 * A computer with a scratch home, whose programs are only written down. `refuses` picks some to
 * fail.
 */
export function pretendHost(own = {}) {
  const host = {
    platform: 'linux',
    home: scratchFolder(),
    userId: 1000,
    environment: {},
    // The real one may be a version manager's, which would be copied.
    node: putFile(join(scratchFolder(), 'node')),
    script: import.meta.filename,
    ran: [],
    refuses: (_words) => false,
    async run(words) {
      host.ran.push(words);
      return host.refuses(words) ? { kind: 'failed', reason: 'refused' } : { kind: 'succeeded' };
    },
    ...own,
  };
  return host;
}
