// Serves the web app until a signal comes.
import { setFlagsFromString } from 'node:v8';
import { firstLine } from '@ziroom/core';
import { createZiroom, type ZiroomOptions } from '@ziroom/driver';
import { EXIT } from '../exit-codes.ts';
import { thisHost } from '../host.ts';
import { prepareExit } from '../shutdown.ts';
import { loadAppFiles } from '../web/app-files.ts';
import { prepareDemo } from '../web/demo.ts';
import { type RunningApp, startAppServer } from '../web/server.ts';
import type { AppServices } from '../web/services.ts';
import { fetchEntrance } from '../web/tickets.ts';
import { openInApplication } from './open.ts';
import { loadOptions } from './options.ts';
import { print } from './output.ts';
import { findRunningApp, recordRunningApp } from './running-app.ts';
import { tell } from './terminal.ts';

/** The browser keeps the page's state for each port, so the app asks for the same one each time. */
const USUAL_PORT = 9476;
const ANY_PORT = 0;

export interface AppFlags {
  readonly open: boolean;
  readonly demo: boolean;
  readonly port?: number;
}

function listen(services: AppServices, port: number | undefined): Promise<RunningApp> {
  // Invented rooms stay out of the state that the browser keeps for real ones.
  if (port !== undefined || services.isFakeSite) {
    return startAppServer(services, port ?? ANY_PORT);
  }
  return startAppServer(services, USUAL_PORT).catch(() => startAppServer(services, ANY_PORT));
}

async function openInBrowser(address: string): Promise<void> {
  const entrance = await fetchEntrance(address);
  if (!entrance || !(await openInApplication(entrance))) {
    tell([{ code: 'app_not_opened' }]);
  }
}

export async function runApp(flags: AppFlags): Promise<void> {
  // As in the MCP server: every page leaves a parsed document behind.
  setFlagsFromString('--heap-growing-percent=30');
  const own = await loadOptions();
  const demo = flags.demo ? prepareDemo(own) : undefined;
  // The site's window would otherwise cover the app. It comes up when it shows a check.
  const options: ZiroomOptions = { ...(demo?.options ?? own), language: 'zh', minimized: true };
  const ziroom = createZiroom(options);
  let app: RunningApp | undefined;
  const exit = prepareExit(async () => {
    await app?.close();
    await ziroom.close();
  }, EXIT.ok);
  process.on('unhandledRejection', (error) => tell([firstLine(error)]));

  const host = demo?.host ?? thisHost();
  // Whoever gives a flag wants an app of their own, and may be a script that waits on it.
  const isPlainStart = flags.open && !flags.demo && flags.port === undefined;
  const running = isPlainStart ? await findRunningApp(ziroom.dataFolder, host) : undefined;
  if (running) {
    await print(`${running}\n`);
    tell([{ code: 'app_already_running' }]);
    await openInBrowser(running);
    return exit(EXIT.ok);
  }

  const files = await loadAppFiles().catch((error) => {
    tell([{ code: 'app_files_missing', reason: firstLine(error) }]);
    return exit(EXIT.internal);
  });
  const services: AppServices = {
    ziroom,
    files,
    host,
    isFakeSite: options.backend === 'fake',
    isDemo: flags.demo,
  };
  app = await listen(services, flags.port).catch((error) => {
    const reason = error.code ?? firstLine(error);
    tell([{ code: 'app_cannot_listen', port: flags.port ?? ANY_PORT, reason }]);
    return exit(EXIT.usage);
  });

  recordRunningApp(app.address, ziroom.dataFolder, host);
  await print(`${app.address}\n`);
  tell([{ code: 'app_is_running' }, demo && { code: 'app_is_demo' }]);
  if (flags.open) {
    await openInBrowser(app.address);
  }
}
