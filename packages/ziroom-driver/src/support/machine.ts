import { homedir } from 'node:os';

/** What decides where the browser and the user's data are. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  /** May be empty: MCP clients pass on very little. */
  readonly environment: Readonly<Record<string, string | undefined>>;
}

export function thisMachine(environment: Machine['environment'] = {}): Machine {
  return { platform: process.platform, home: homedir(), environment };
}

/** Names are not case-sensitive on Windows. */
export function variable({ environment }: Machine, name: string): string | undefined {
  return Object.entries(environment).find(([key]) => key.toUpperCase() === name)?.[1] || undefined;
}
