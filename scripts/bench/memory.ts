// The most memory that a server and its browser hold at once. It can be measured on Linux only.
import { type Loopback, processesOf, startedBrowsers } from '@ziroom/driver/testing';
import { attempt, sumBy } from 'es-toolkit';
import { proportionalMb } from '../lib/memory.ts';

const SAMPLED_EVERY_MS = 1000;

export interface Memory {
  readonly serverMb: number;
  /** With the browser's. */
  readonly totalMb: number;
}

/** A tab's process may end between being listed and being read. */
function megabytesOf(pid: number): number {
  const [, megabytes] = attempt(() => proportionalMb(pid));
  return megabytes || 0;
}

/** Samples the server, and the browsers that start from now on, until the function it gives is called. */
export function watchMemory(pid: number, loopback: Loopback): () => Memory | undefined {
  if (process.platform !== 'linux') {
    return () => undefined;
  }
  const earlierBrowsers = startedBrowsers(loopback).length;
  const peak = { serverMb: 0, totalMb: 0 };
  const sample = (): void => {
    const browsers = startedBrowsers(loopback).slice(earlierBrowsers).flatMap(processesOf);
    const serverMb = megabytesOf(pid);
    peak.serverMb = Math.max(peak.serverMb, serverMb);
    peak.totalMb = Math.max(peak.totalMb, serverMb + sumBy(browsers, megabytesOf));
  };
  const timer = setInterval(sample, SAMPLED_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    sample();
    return peak;
  };
}

export function formatMemory({ serverMb, totalMb }: Memory): string {
  return `${Math.round(totalMb)} MB, ${Math.round(serverMb)} of it the server's`;
}
