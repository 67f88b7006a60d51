import { setFlagsFromString } from 'node:v8';
import { firstLine } from '@ziroom/core';
import { createZiroom } from '@ziroom/driver';
import { EXIT } from './exit-codes.ts';
import { thisHost } from './host.ts';
import { log } from './log.ts';
import { Deliveries } from './mcp/deliveries.ts';
import { serveOnStdio } from './mcp/stdio.ts';
import type { ServerSettings } from './settings.ts';
import { prepareExit } from './shutdown.ts';
import { ignoreStreamErrorEvents } from './stdout.ts';

/** Serves MCP until a signal comes or, on stdio, the input ends. */
export async function serve({ http, toolSet, ziroom: options }: ServerSettings): Promise<void> {
  // Every page leaves a parsed document behind, and on a large machine V8 lets such garbage
  // grow to four times the heap.
  setFlagsFromString('--heap-growing-percent=30');
  const forModels = { ...options, language: 'en', fitsReplies: true } as const;
  const ziroom = createZiroom(forModels);
  // It starts nothing unless a request comes through a proxy, and there is no token.
  const ziroomForStrangers = createZiroom({ ...forModels, ignoreMarks: true });
  const deliveries = new Deliveries();
  const exit = prepareExit(async () => {
    await deliveries.settle();
    await Promise.all([ziroom.close(), ziroomForStrangers.close()]);
  }, EXIT.ok);
  ignoreStreamErrorEvents();
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  if (options.backend === 'fake') {
    log.warn('ZIROOM_BACKEND=fake: every listing is invented');
  }

  const services = { ziroom, deliveries, toolSet, host: thisHost() };
  if (http) {
    const { listen } = await import('./http/listen.ts');
    await listen({ ...services, ziroomForStrangers, isOverHttp: true }, http).catch((error) => {
      log.error(
        `Cannot listen on ZIROOM_HOST=${http.host}, ZIROOM_PORT=${http.port}: ${firstLine(error)}`,
      );
      return exit(EXIT.usage);
    });
    return;
  }
  await serveOnStdio(services, exit);
}
