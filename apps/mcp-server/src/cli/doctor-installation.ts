// The doctor's checks of this computer: whether all that is to start the program still can.
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Finding } from '@ziroom/driver';
import type { Host } from '../host.ts';
import { runsOtherBuild } from '../launch/copies.ts';
import { withLastingPaths } from '../launch/lasting-paths.ts';
import type { Note } from '../messages/index.ts';
import { Schedule } from '../schedule/schedule.ts';
import { CLIENTS, type Client } from '../setup/clients.ts';
import { readConfigFile } from '../setup/config-file.ts';
import { SERVER_NAME } from '../setup/config-format.ts';
import { isReadableByClient, isSwitchedOff, readEntry } from '../setup/edit-config.ts';
import { findShortcuts } from '../shortcut/shortcut.ts';
import { refusalNote } from './setup-views.ts';
import { say } from './terminal.ts';

/** Such as the `/c` of `cmd /c`, which would pass for a path. */
const WINDOWS_SWITCH = /^\/\w$/;
/** The paths among their arguments are another computer's. */
const REMOTE_RUNNER = /(^|[\\/])(docker|podman|wsl|ssh)(\.exe)?$/i;

/** A warning is of something that works today, or that the user chose. */
interface Health {
  readonly level: 'well' | 'warning' | 'broken';
  readonly state: Note;
}

function toFinding(check: string, subject: string, { level, state }: Health): Finding {
  return {
    check,
    passed: level !== 'broken',
    reason: say({ code: 'launch_checked', subject, state }),
    ...(level === 'warning' && { informational: true }),
  };
}

/** The first path that setting up again would replace with one that lasts. */
function passingPath(paths: readonly string[], host: Host): string | undefined {
  return paths.find((path) => {
    const key = path.endsWith('.js') ? 'script' : 'node';
    return withLastingPaths({ ...host, [key]: path }, 'user')[key] !== path;
  });
}

/** `remedy` is the command of ours that writes these words anew. */
function healthOf(words: readonly string[], remedy: string, host: Host): Health {
  const mended = (fault: Note): Note => ({ code: 'launch_mended_by', fault, command: remedy });
  const paths = words.filter((word) => isAbsolute(word) && !WINDOWS_SWITCH.test(word));
  const gone = paths.find((path) => !existsSync(path));
  if (gone) {
    return { level: 'broken', state: mended({ code: 'launch_path_gone', path: gone }) };
  }
  if (runsOtherBuild(paths, host)) {
    return { level: 'warning', state: mended({ code: 'launch_other_build' }) };
  }
  const passing = passingPath(paths, host);
  return passing
    ? { level: 'warning', state: mended({ code: 'launch_path_passing', path: passing }) }
    : { level: 'well', state: { code: 'launch_paths_exist' } };
}

/** Nothing for a file that has no entry of ours with a command. */
function healthOfFile(client: Client, text: string, host: Host): Health | undefined {
  const read = readEntry(client.format, text);
  if (read.isErr()) {
    const isOurs = text.includes(SERVER_NAME);
    return isOurs ? { level: 'broken', state: refusalNote(read.error) } : undefined;
  }
  const entry = read.value;
  if (!entry?.command) {
    return undefined;
  }
  const command = `setup ${client.name}`;
  if (!isReadableByClient(client.format, text)) {
    const fault = { code: 'config_unreadable_by_client' };
    return { level: 'broken', state: { code: 'launch_mended_by', fault, command } };
  }
  if (isSwitchedOff(entry)) {
    return { level: 'warning', state: { code: 'entry_switched_off' } };
  }
  const program = String(entry.command);
  const args = REMOTE_RUNNER.test(program) ? [] : [entry.args ?? []].flat().map(String);
  return healthOf([program, ...args], command, host);
}

function clientFindings(client: Client, host: Host): Finding[] {
  return client.files(host).flatMap(({ path }) => {
    const health = readConfigFile(path).match(
      (text) => healthOfFile(client, text, host),
      (why): Health => ({ level: 'warning', state: refusalNote(why) }),
    );
    return health ? toFinding('client', path, health) : [];
  });
}

async function scheduleFindings(dataFolder: string, host: Host): Promise<Finding[]> {
  const schedule = new Schedule(dataFolder, host);
  const record = schedule.record();
  if (!record) {
    return [];
  }
  const [problem] = await schedule.problemsOf(record);
  const health: Health = problem
    ? { level: 'broken', state: problem }
    : healthOf(record.command, 'watch schedule on', host);
  return [toFinding('schedule', record.name, health)];
}

/** One finding for each client entry, schedule and shortcut that there is. It changes nothing. */
export async function checkInstallation(dataFolder: string, host: Host): Promise<Finding[]> {
  const shortcuts = await findShortcuts(host);
  return [
    ...CLIENTS.flatMap((client) => clientFindings(client, host)),
    ...(await scheduleFindings(dataFolder, host)),
    ...shortcuts.map(({ file, command }) =>
      toFinding('shortcut', file, healthOf(command, 'shortcut', host)),
    ),
  ];
}
