// What has been brought from the former data folders. They stay where they are, since an older
// release may still be running in one, so this is what keeps a deleted watch from coming back.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { replaceFile, withFileLock } from '../../loading/shared-file.ts';
import { json } from '../user/stored-schemas.ts';

const ledgerSchema = json(z.object({ format: z.literal(1), brought: z.array(z.string()) }));

/** The facts that tell one watch, mark, channel or file from every other. */
type Identity = readonly unknown[];

function readEntries(file: string): string[] {
  try {
    return ledgerSchema.parse(readFileSync(file, 'utf8')).brought;
  } catch {
    return [];
  }
}

function entryOf(identity: Identity): string {
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 20);
}

export class Ledger {
  private readonly file: string;
  private readonly entries: Set<string>;

  constructor(dataFolder: string) {
    this.file = join(dataFolder, 'moved.json');
    this.entries = new Set(readEntries(this.file));
  }

  has(identity: Identity): boolean {
    return this.entries.has(entryOf(identity));
  }

  /** Throws if the file cannot be written. */
  async record(identities: readonly Identity[]): Promise<void> {
    for (const identity of identities) {
      this.entries.add(entryOf(identity));
    }
    await withFileLock(this.file, () => {
      const brought = [...new Set([...readEntries(this.file), ...this.entries])];
      replaceFile(this.file, JSON.stringify({ format: 1, brought }));
    });
  }
}
