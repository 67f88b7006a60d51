// Proves that what was written works: the server starts, and has a browser to use.
import { createZiroom } from '@ziroom/driver';
import type { Host } from '../host.ts';
import { environmentOf, listToolsOf, type ServerCommand } from '../mcp/try-server.ts';
import { readSettings } from '../settings.ts';
import { type ClientOutcome, serverCommand } from './configure.ts';

export type Trial = { readonly clients: readonly string[] } & (
  | { readonly started: false; readonly reason: string }
  | { readonly started: true; readonly tools: readonly string[]; readonly browser: string | null }
);

async function findBrowserFor(server: ServerCommand): Promise<string | null> {
  const settings = readSettings(environmentOf(server));
  if (settings.isErr()) {
    return null;
  }
  const ziroom = createZiroom(settings.value.ziroom);
  const found = await ziroom.findBrowser();
  await ziroom.close();
  return found.unwrapOr(null);
}

async function tryOut(server: ServerCommand, clients: string[], host: Host): Promise<Trial> {
  const tools = await listToolsOf(server, host.home);
  if (tools.isErr()) {
    return { clients, started: false, reason: tools.error };
  }
  return { clients, started: true, tools: tools.value, browser: await findBrowserFor(server) };
}

/** Once for each different entry. With none, not even one that is off, it tries the command that one would have. */
export async function tryOutAll(outcomes: readonly ClientOutcome[], host: Host): Promise<Trial[]> {
  const clientsByEntry = new Map<string, Set<string>>();
  for (const outcome of outcomes) {
    if ('server' in outcome && outcome.server) {
      const entry = JSON.stringify(outcome.server);
      clientsByEntry.set(entry, new Set(clientsByEntry.get(entry)).add(outcome.client));
    }
  }
  const isAllOff = outcomes.some((outcome) => 'disabled' in outcome);
  if (clientsByEntry.size === 0 && !isAllOff) {
    return [await tryOut(serverCommand(host), [], host)];
  }
  const trials: Trial[] = [];
  for (const [entry, clients] of clientsByEntry) {
    trials.push(await tryOut(JSON.parse(entry), [...clients], host));
  }
  return trials;
}
