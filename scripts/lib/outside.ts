// Running npm as a user would, away from the checkout.
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { ROOT } from './mcp.ts';

function withoutCheckout(path: string): string {
  const folders = path.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  return folders.join(delimiter);
}

/** pnpm hands its settings and the checkout's programs down to a script, and a user has neither. */
export const USER_ENVIRONMENT: Record<string, string> = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !/^(npm_|pnpm_|node_path$)/i.test(name))
    .map(([name, value = '']) => [name, /^path$/i.test(name) ? withoutCheckout(value) : value]),
);

type Runner = (
  words: TemplateStringsArray,
  ...values: (string | string[])[]
) => Promise<{ stdout: string }>;

export function asUserIn(cwd: string, settings: Record<string, string> = {}): Runner {
  return execa({ cwd, env: { ...USER_ENVIRONMENT, ...settings }, extendEnv: false });
}

/** With the checkout's own programs. */
export function inCheckout(env: Record<string, string> = {}): Runner {
  return execa({ cwd: ROOT, env, preferLocal: true, localDir: join(ROOT, 'scripts') });
}
