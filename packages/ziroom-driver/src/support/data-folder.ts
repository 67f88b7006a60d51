import { existsSync, readdirSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import { type Machine, variable } from './machine.ts';

/** The platform's folder for a user's data. */
export function defaultDataFolder({ platform, home }: Machine): string {
  // Windows gives the children of a packaged application, such as Claude Desktop, an AppData of
  // their own, so they would see other watches there than a terminal does.
  if (platform === 'win32') {
    return win32.join(home, '.ziroom-mcp');
  }
  // XDG_DATA_HOME is not heeded: neither MCP clients nor cron pass it on, so they would see other
  // watches than a shell.
  return posix.join(
    home,
    platform === 'darwin' ? 'Library/Application Support' : '.local/share',
    'ziroom-mcp',
  );
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/**
 * The folders that earlier releases made on Windows: the one in AppData, then Claude's twins of it.
 */
export function formerDataFolders(machine: Machine): string[] {
  if (machine.platform !== 'win32') {
    return [];
  }
  const local = variable(machine, 'LOCALAPPDATA') ?? join(machine.home, 'AppData', 'Local');
  const twins = namesIn(join(local, 'Packages'))
    .filter((name) => /claude/i.test(name))
    .map((name) => join(local, 'Packages', name, 'LocalCache', 'Local'));
  return [local, ...twins].map((parent) => join(parent, 'ziroom-mcp')).filter(existsSync);
}
