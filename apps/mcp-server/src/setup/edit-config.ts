// Works out a settings file's new text. Nothing here touches a file.
import { isDeepStrictEqual } from 'node:util';
import { err, ok, type Result } from 'neverthrow';
import {
  type ConfigFormat,
  isTable,
  SERVER_NAME,
  type SyntaxFault,
  type Table,
} from './config-format.ts';

/** Why a file is left as it is. */
export type Refusal =
  | ({ readonly kind: 'syntax' } & SyntaxFault)
  | { readonly kind: 'shape'; readonly key: string }
  | { readonly kind: 'remote' | 'not_editable' | 'not_utf8' }
  | { readonly kind: 'file_system'; readonly reason: string };

export interface ConfigEdit {
  readonly action: 'added' | 'updated' | 'unchanged' | 'removed' | 'absent';
  readonly text: string;
  /** As it stands after the edit, with the user's own keys. */
  readonly entry?: Table;
  /** What the client cannot read was taken out. */
  readonly mended?: true;
}

interface Parts {
  readonly entry?: Table;
  /** All else that the file says. */
  readonly rest: unknown;
}

const BYTE_ORDER_MARK = /^\ufeff/;
const REMOTE_KEYS = ['url', 'httpUrl', 'serverUrl'];

function readParts(format: ConfigFormat, text: string): Result<Parts, Refusal> {
  const parsed = format.parse(text);
  if (parsed.isErr()) {
    return err({ kind: 'syntax', ...parsed.error });
  }
  const wrongShape = err({ kind: 'shape', key: format.serversKey } as const);
  // The copy has plain objects, whatever the parser makes, so that two can be compared.
  const settings = structuredClone(parsed.value);
  if (!isTable(settings)) {
    return wrongShape;
  }
  const { [format.serversKey]: servers = {}, ...otherSettings } = settings;
  if (!isTable(servers)) {
    return wrongShape;
  }
  const { [SERVER_NAME]: entry, ...otherServers } = servers;
  if (entry !== undefined && !isTable(entry)) {
    return wrongShape;
  }
  return ok({ entry, rest: [otherSettings, otherServers] });
}

function draftEdit(format: ConfigFormat, text: string, entry?: Table, values?: Table): ConfigEdit {
  if (!values) {
    return entry
      ? { action: 'removed', text: format.withoutEntry(text) }
      : { action: 'absent', text };
  }
  const wanted = { ...entry, ...values };
  if (isDeepStrictEqual(wanted, entry)) {
    return { action: 'unchanged', text, entry };
  }
  const action = entry ? 'updated' : 'added';
  return { action, text: format.withValues(text, values), entry: wanted };
}

/** The user's own variables stay, and so does an `env` that is no table. */
function withDefaultEnv(values: Table, { env = {} }: Table = {}, defaultEnv?: Table): Table {
  return defaultEnv && isTable(env) ? { ...values, env: { ...defaultEnv, ...env } } : values;
}

/** No client needs a byte order mark, and some take a file that has one for broken. */
export function isReadableByClient(format: ConfigFormat, found: string): boolean {
  return !BYTE_ORDER_MARK.test(found) && format.forClient(found) === found;
}

/** Our entry, if the file has one. */
export function readEntry(format: ConfigFormat, found: string): Result<Table | undefined, Refusal> {
  return readParts(format, found.replace(BYTE_ORDER_MARK, '')).map(({ entry }) => entry);
}

export function isSwitchedOff({ disabled, enabled }: Table): boolean {
  return disabled === true || enabled === false;
}

/** A file that lacks our entry, and is to stay so, is none of our business. */
function mended(format: ConfigFormat, edit: ConfigEdit, found: string): ConfigEdit {
  if (edit.action === 'absent' || isReadableByClient(format, found)) {
    return edit;
  }
  const action = edit.action === 'unchanged' ? 'updated' : edit.action;
  return { ...edit, action, text: format.forClient(edit.text), mended: true };
}

/**
 * With no `values`, it removes our entry. The new text is read back, and must differ in that alone.
 */
export function editConfig(
  format: ConfigFormat,
  found: string,
  values?: Table,
  defaultEnv?: Table,
): Result<ConfigEdit, Refusal> {
  const text = found.replace(BYTE_ORDER_MARK, '');
  return readParts(format, text).andThen(({ entry, rest }): Result<ConfigEdit, Refusal> => {
    if (REMOTE_KEYS.some((key) => entry?.[key])) {
      return err({ kind: 'remote' });
    }
    const wanted = values && withDefaultEnv(values, entry, defaultEnv);
    const edit = mended(format, draftEdit(format, text, entry, wanted), found);
    const after = readParts(format, edit.text).unwrapOr(undefined);
    const isFaithful = isDeepStrictEqual(after, { entry: edit.entry, rest });
    return isFaithful ? ok(edit) : err({ kind: 'not_editable' });
  });
}
