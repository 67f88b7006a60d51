// Reads and replaces a client's settings file, which is the user's and may hold their secrets.

import { isUtf8 } from 'node:buffer';
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { firstLine } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import stubbornFs from 'stubborn-fs';
import type { Refusal } from './edit-config.ts';

const BYTE_ORDER_MARK = '\ufeff';
/** Windows refuses to replace a file for as long as its client or a virus scanner has it open. */
const RENAME_WITHIN_MS = 1000;

export interface FileText {
  readonly text: string;
  /** The byte order mark, if the file has one. */
  readonly mark: string;
}

/** A file that is not there is empty. */
export function readConfigFile(path: string): Result<FileText, Refusal> {
  try {
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    if (!isUtf8(bytes)) {
      return err({ kind: 'not_utf8' });
    }
    const whole = bytes.toString();
    const mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    return ok({ mark, text: whole.slice(mark.length) });
  } catch (error) {
    return err({ kind: 'file_system', reason: firstLine(error) });
  }
}

function backUp(path: string): string {
  const backup = `${path}.${new Date().toISOString().replace(/\D/g, '')}.bak`;
  copyFileSync(path, backup, constants.COPYFILE_EXCL);
  return backup;
}

/**
 * A link stays a link, and the file keeps its permissions. Gives the backup's path, if it had one.
 */
export function replaceConfigFile(
  path: string,
  { mark, text }: FileText,
): Result<string | undefined, Refusal> {
  let draft: string | undefined;
  try {
    const existing = existsSync(path) ? realpathSync(path) : undefined;
    const target = existing ?? path;
    mkdirSync(dirname(target), { recursive: true });
    accessSync(existing ?? dirname(target), constants.W_OK);
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, mark + text, { mode: 0o600, flush: true });
    if (existing) {
      chmodSync(draft, statSync(existing).mode);
    }
    const backup = existing && backUp(path);
    stubbornFs.retry.renameSync({ timeout: RENAME_WITHIN_MS })(draft, target);
    return ok(backup);
  } catch (error) {
    if (draft) {
      rmSync(draft, { force: true });
    }
    return err({ kind: 'file_system', reason: firstLine(error) });
  }
}
