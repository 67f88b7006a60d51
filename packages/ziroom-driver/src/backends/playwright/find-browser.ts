import { posix, win32 } from 'node:path';
import { type Machine, variable } from '../../support/machine.ts';

const BROWSERS = [
  {
    windows: 'Google\\Chrome\\Application\\chrome.exe',
    mac: 'Google Chrome',
    linux: ['google-chrome-stable', 'google-chrome', '/opt/google/chrome/chrome'],
  },
  {
    windows: 'Microsoft\\Edge\\Application\\msedge.exe',
    mac: 'Microsoft Edge',
    linux: ['microsoft-edge-stable', 'microsoft-edge', '/opt/microsoft/msedge/msedge'],
  },
  {
    windows: 'Chromium\\Application\\chrome.exe',
    mac: 'Chromium',
    linux: ['chromium', 'chromium-browser'],
  },
];

function listWindowsFolders(machine: Machine): string[] {
  const drive = variable(machine, 'SYSTEMDRIVE') ?? 'C:';
  return [
    ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
      (name) => variable(machine, name) ?? [],
    ),
    `${drive}\\Program Files`,
    `${drive}\\Program Files (x86)`,
    win32.join(machine.home, 'AppData', 'Local'),
  ];
}

/** Where an installed browser may be: Chrome first, then Edge, then Chromium. */
export function listBrowserPaths(machine: Machine): string[] {
  const path = variable(machine, 'PATH')?.split(':').filter(posix.isAbsolute) ?? [];
  const places = BROWSERS.flatMap(({ windows, mac, linux }) => {
    if (machine.platform === 'win32') {
      return listWindowsFolders(machine).map((folder) => win32.join(folder, windows));
    }
    if (machine.platform === 'darwin') {
      return ['/', machine.home].map((root) =>
        posix.join(root, 'Applications', `${mac}.app`, 'Contents', 'MacOS', mac),
      );
    }
    return linux.flatMap((name) =>
      [...path, '/usr/bin', '/usr/local/bin', '/snap/bin'].map((folder) =>
        posix.resolve(folder, name),
      ),
    );
  });
  return [...new Set(places)];
}
