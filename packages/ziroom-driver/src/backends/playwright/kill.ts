import { readFileSync } from 'node:fs';

function readParentAndGroup(pid: number): { parent: number; group: number } {
  // The file reads `PID (NAME) STATE PARENT GROUP ...`, and a name may hold anything.
  const afterName = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1) ?? '';
  const [, parent, group] = afterName.split(' ');
  return { parent: Number(parent), group: Number(group) };
}

/**
 * Kills a browser that this process started, by the id that the browser gave for itself.
 * In a Linux container that id may be another program's here, so its group must be our child's.
 */
export function killBrowser(pid: number): void {
  try {
    if (process.platform !== 'linux') {
      process.kill(pid, 'SIGKILL');
      return;
    }
    const { group } = readParentAndGroup(pid);
    if (readParentAndGroup(group).parent === process.pid) {
      process.kill(-group, 'SIGKILL');
    }
  } catch {
    // It has ended already.
  }
}
