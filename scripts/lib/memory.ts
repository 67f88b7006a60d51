import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** A process's resident memory, in MB. */
export function residentMb(pid: number): number {
  const output = (command: string, ...args: string[]): number =>
    Number(execFileSync(command, args, { encoding: 'utf8' }));
  if (process.platform === 'win32') {
    return Math.round(
      output('powershell', '-NoProfile', '-Command', `(Get-Process -Id ${pid}).WorkingSet64`) /
        2 ** 20,
    );
  }
  const kilobytes =
    process.platform === 'linux'
      ? Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1])
      : output('ps', '-o', 'rss=', '-p', String(pid));
  return Math.round(kilobytes / 1024);
}

/** On Linux: a process's memory, with what it shares divided among those that share it, in MB. */
export function proportionalMb(pid: number): number {
  return (
    Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]) / 1024
  );
}
