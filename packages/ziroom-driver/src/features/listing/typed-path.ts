import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { withHomeFolder } from '@ziroom/core';

/** Spaces, and the invisible direction marks that Windows puts in a path copied from a dialog. */
const PADDING = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;
const QUOTED = /^["'“‘](?<path>.*)["'”’]$/;

/**
 * The path that someone pasted: in quotes, as Explorer copies it, under `~`, or as a browser's `file://`
 * address. Throws if such an address names no file on this platform.
 */
export function parseTypedPath(typed: string, windows?: boolean): string {
  const trimmed = typed.replace(PADDING, '');
  const path = QUOTED.exec(trimmed)?.groups?.path ?? trimmed;
  return /^file:\//i.test(path)
    ? fileURLToPath(path, { windows })
    : withHomeFolder(path, homedir());
}
