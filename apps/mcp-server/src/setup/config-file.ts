// Reads and replaces a client's settings file, which is the user's and may hold their secrets.

import { isUtf8 } from 'node:buffer';
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { firstLine } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import stubbornFs from 'stubborn-fs';
import type { Refusal } from './edit-config.ts';

/** Windows refuses to replace a file for as long as its client or a virus scanner has it open. */
const RENAME_WITHIN_MS = 1000;

/** A file that is not there is empty. */
export function readConfigFile(path: string): Result<string, Refusal> {
  try {
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    return isUtf8(bytes) ? ok(bytes.toString()) : err({ kind: 'not_utf8' });
  } catch (error) {
    return err({ kind: 'file_system', reason: firstLine(error) });
  }
}

/** Where a file that is not there would be, if its path is a link. A loop of links throws. */
function endOfLinks(path: string): string {
  statSync(path, { throwIfNoEntry: false });
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? endOfLinks(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

function backUp(path: string): string {
  const backup = `${path}.${new Date().toISOString().replace(/\D/g, '')}.bak`;
  copyFileSync(path, backup, constants.COPYFILE_EXCL);
  return backup;
}

/**
 * A link stays a link, and the file keeps its permissions. Gives the backup's path, if it had one.
 */
export function replaceConfigFile(path: string, text: string): Result<string | undefined, Refusal> {
  let draft: string | undefined;
  try {
    const existing = existsSync(path) ? realpathSync(path) : undefined;
    mkdirSync(dirname(path), { recursive: true });
    // A link's missing folder is not made: it may be on a disk that is not mounted.
    const target = existing ?? endOfLinks(path);
    accessSync(existing ?? dirname(target), constants.W_OK);
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, text, { mode: 0o600, flush: true });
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
