import { scratchFolder } from './binary.ts';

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
    node: process.execPath,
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
