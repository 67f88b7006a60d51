import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import type { Cookie } from '../backends/backend.ts';

/** A writer holds the lock for about a millisecond, so an older one is a dead process's. */
const STALE_LOCK_MS = 1500;
const LOCK_RETRY_MS = 20;
const MAX_LOCK_TRIES = 100;

const fileSchema = z.object({
  cookies: z.array(
    z.object({
      name: z.string(),
      value: z.string(),
      domain: z.string(),
      path: z.string(),
      expires: z.number(),
      httpOnly: z.boolean().optional(),
      secure: z.boolean().optional(),
      sameSite: z.enum(['Strict', 'Lax', 'None']).optional(),
      partitionKey: z.string().optional(),
    }),
  ),
});

export type StoredCookies =
  | { readonly kind: 'read'; readonly cookies: readonly Cookie[] }
  | { readonly kind: 'unreadable'; readonly code: string };

/** A file that does not exist holds no cookies. */
export function readCookieFile(file: string): StoredCookies {
  try {
    const { cookies } = fileSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
    return { kind: 'read', cookies };
  } catch (error) {
    // The parser's message is left out, since it quotes the file.
    const { code = 'damaged' } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' ? { kind: 'read', cookies: [] } : { kind: 'unreadable', code };
  }
}

async function takeLock(lock: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      writeFileSync(lock, '', { flag: 'wx', mode: 0o600 });
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST' || tries === MAX_LOCK_TRIES) {
        throw error;
      }
    }
    const held = statSync(lock, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_LOCK_MS) {
      rmSync(lock, { force: true });
    }
    await delay(LOCK_RETRY_MS);
  }
}

/**
 * Replaces the file, at one stroke, with what `merge` gives. No other process writes it meanwhile,
 * so `merge` may read it. Throws if it cannot be written.
 */
export async function rewriteCookieFile(file: string, merge: () => Cookie[]): Promise<void> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const lock = `${file}.lock`;
  const draft = `${file}.${process.pid}.tmp`;
  await takeLock(lock);
  try {
    writeFileSync(draft, JSON.stringify({ cookies: merge() }), { mode: 0o600 });
    renameSync(draft, file);
  } finally {
    rmSync(lock, { force: true });
    rmSync(draft, { force: true });
  }
}
