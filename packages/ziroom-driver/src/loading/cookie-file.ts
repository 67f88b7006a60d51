import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Cookie } from '../backends/backend.ts';
import { replaceFile, withFileLock } from './shared-file.ts';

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

/**
 * Replaces the file, at one stroke, with what `merge` gives. No other process writes it meanwhile,
 * so `merge` may read it. Throws if it cannot be written.
 */
export function rewriteCookieFile(file: string, merge: () => Cookie[]): Promise<void> {
  return withFileLock(file, () => replaceFile(file, JSON.stringify({ cookies: merge() })));
}
