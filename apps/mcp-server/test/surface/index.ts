import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { binarySurface } from './binary-surface.ts';
import { librarySurface } from './library-surface.ts';
import type { Surface } from './record.ts';

export const REPOSITORY: string = fileURLToPath(new URL('../../../..', import.meta.url));
export const RECORD_FILE: string = fileURLToPath(new URL('../released.txt', import.meta.url));

/** All that the checkout at `root` offers. Its binary must have been built. */
export async function surfaceOf(root: string): Promise<Surface> {
  const binary = await binarySurface(join(root, 'apps', 'mcp-server', 'dist', 'main.js'));
  return new Map([...binary, ...librarySurface(root)]);
}
