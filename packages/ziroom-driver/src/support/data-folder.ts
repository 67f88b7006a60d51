import { posix, win32 } from 'node:path';
import { type Machine, variable } from './machine.ts';

/** The platform's folder for a user's data. */
export function defaultDataFolder(machine: Machine): string {
  const { platform, home } = machine;
  if (platform === 'win32') {
    return win32.join(
      variable(machine, 'LOCALAPPDATA') ?? win32.join(home, 'AppData', 'Local'),
      'ziroom-mcp',
    );
  }
  // XDG_DATA_HOME is not heeded: neither MCP clients nor cron pass it on, so they would see other
  // watches than a shell.
  return posix.join(
    home,
    platform === 'darwin' ? 'Library/Application Support' : '.local/share',
    'ziroom-mcp',
  );
}
