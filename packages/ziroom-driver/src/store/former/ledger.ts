// `moved.json`: what has been imported from the former data folders. They stay where they are, so
// this is what keeps a deleted watch from coming back.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { replaceFile, withFileLock } from '../../loading/shared-file.ts';
import { UnusableFile } from '../../support/store-errors.ts';
import type { SqlRow } from '../sqlite.ts';
import { json } from '../user/stored-schemas.ts';

/** Format 1, which is frozen. Each entry is a hash of the facts that tell one thing from another. */
const ledgerSchema = json(z.object({ format: z.literal(1), brought: z.array(z.string()) }));

function entryOf(facts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 20);
}

export function watchEntry({ name, created_at, target }: SqlRow): string {
  return entryOf(['watch', name, created_at, target]);
}

/** Stands for a former file all of whose watches have been imported. */
export function fileEntry(file: string): string {
  return entryOf(['imported', file]);
}

/** Throws if the file is there and cannot be read, since any watch might be listed in it. */
export function readLedger(file: string): string[] {
  if (!existsSync(file)) {
    return [];
  }
  const ledger = ledgerSchema.safeParse(readFileSync(file, 'utf8'));
  if (!ledger.success) {
    throw new UnusableFile({ code: 'store_damaged', file });
  }
  return ledger.data.brought;
}

/** Throws if the file cannot be written. */
export function addToLedger(file: string, entries: readonly string[]): Promise<void> {
  return withFileLock(file, () => {
    const brought = [...new Set([...readLedger(file), ...entries])];
    replaceFile(file, JSON.stringify({ format: 1, brought }));
  });
}
