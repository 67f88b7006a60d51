// Adds this server to clients, or takes it out of them.
import { existsSync } from 'node:fs';
import { ok } from 'neverthrow';
import type { Host } from '../host.ts';
import type { ServerCommand } from '../mcp/try-server.ts';
import {
  CHERRY_STUDIO,
  CLIENTS,
  type Client,
  type ConfigFile,
  hasCherryStudio,
} from './clients.ts';
import { readConfigFile, replaceConfigFile } from './config-file.ts';
import { isTable, SERVER_NAME, type Table } from './config-format.ts';
import { type ConfigEdit, editConfig, isSwitchedOff, type Refusal } from './edit-config.ts';

export interface SetupRequest {
  /** With none, every client that is installed. */
  readonly names: readonly string[];
  readonly remove: boolean;
  readonly dryRun: boolean;
}

interface FileOutcome {
  readonly client: string;
  readonly file: string;
  readonly action: ConfigEdit['action'];
  readonly backup?: string;
  readonly mended?: true;
  /** The user has switched the entry off in the client. It stays so. */
  readonly disabled?: true;
  /** What the client will start. */
  readonly server?: ServerCommand;
}

export type ClientOutcome =
  | FileOutcome
  | (Pick<FileOutcome, 'client' | 'file'> & { readonly action: 'refused'; readonly why: Refusal })
  | { readonly client: string; readonly action: 'by_link'; readonly link: string }
  | { readonly client: string; readonly action: 'remove_by_hand' };

export function isChange({ action }: ClientOutcome): boolean {
  return action === 'added' || action === 'updated' || action === 'removed';
}

/** Full paths, since an application is not started from a shell, and has another PATH. */
export function serverCommand({ node = 'node', script }: Host): ServerCommand {
  return { command: node, args: [script] };
}

function commandFor(client: Client, host: Host): ServerCommand {
  const { command, args } = serverCommand(host);
  if (!client.splitsCommandAtSpaces || !/\s/.test(command)) {
    return { command, args };
  }
  // Node's installer for Windows, which chooses "Program Files", puts it on every program's PATH.
  return host.platform === 'win32'
    ? { command: 'node', args }
    : { command: '/usr/bin/env', args: [command, ...args] };
}

function environmentIn({ env }: Table): Record<string, string> {
  const variables = Object.entries(isTable(env) ? env : {});
  return Object.fromEntries(variables.map(([name, value]) => [name, String(value)]));
}

function stateOf(entry: Table, command: ServerCommand): Pick<FileOutcome, 'disabled' | 'server'> {
  return isSwitchedOff(entry)
    ? { disabled: true }
    : { server: { ...command, env: environmentIn(entry) } };
}

function configureFile(
  client: Client,
  { path, hides }: ConfigFile,
  { remove, dryRun }: SetupRequest,
  host: Host,
): ClientOutcome {
  const subject = { client: client.name, file: path };
  const command = commandFor(client, host);
  const values = { ...(client.namesTransport && { type: 'stdio' }), ...command };
  const defaultEnv = client.toolSet && { ZIROOM_TOOLS: client.toolSet };
  const source = hides && !remove && !existsSync(path) ? hides : path;
  const outcome = readConfigFile(source).andThen((text) =>
    editConfig(client.format, text, remove ? undefined : values, defaultEnv).andThen((edit) => {
      const action = source === path ? edit.action : 'added';
      const planned: FileOutcome = {
        ...subject,
        action,
        mended: edit.mended,
        ...(edit.entry && stateOf(edit.entry, command)),
      };
      return dryRun || !isChange(planned)
        ? ok(planned)
        : replaceConfigFile(path, edit.text).map((backup) => ({
            ...planned,
            backup,
          }));
    }),
  );
  return outcome.isOk()
    ? outcome.value
    : { ...subject, file: source, action: 'refused', why: outcome.error };
}

/** A client that is asked for by name is set up even before its first start. */
function filesToConfigure(client: Client, { names }: SetupRequest, host: Host): ConfigFile[] {
  const isNamed = names.includes(client.name);
  if (names.length > 0 && !isNamed) {
    return [];
  }
  const files = client.files(host);
  const installed = files.filter(({ isInstalled }) => isInstalled);
  return isNamed && installed.length === 0 ? files : installed;
}

/**
 * Cherry Studio keeps no file that we can edit. Some of its versions want the name in the entry.
 */
function configureCherryStudio({ names, remove }: SetupRequest, host: Host): ClientOutcome[] {
  if (names.length > 0 ? !names.includes(CHERRY_STUDIO) : !hasCherryStudio(host)) {
    return [];
  }
  if (remove) {
    return [{ client: CHERRY_STUDIO, action: 'remove_by_hand' }];
  }
  const mcpServers = { [SERVER_NAME]: { name: SERVER_NAME, ...serverCommand(host) } };
  const base64 = Buffer.from(JSON.stringify({ mcpServers })).toString('base64');
  const link = `cherrystudio://mcp/install?servers=${encodeURIComponent(base64)}`;
  return [{ client: CHERRY_STUDIO, action: 'by_link', link }];
}

/** Each file is read just before it is replaced, and one that is refused stops no other. */
export function configureClients(request: SetupRequest, host: Host): ClientOutcome[] {
  const edited = CLIENTS.flatMap((client) =>
    filesToConfigure(client, request, host).map((file) =>
      configureFile(client, file, request, host),
    ),
  );
  return [...edited, ...configureCherryStudio(request, host)];
}
