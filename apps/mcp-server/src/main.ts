#!/usr/bin/env node
import { readSettings, type Settings } from './settings.ts';

/** Sets the level of the log, and has the library write its debug lines there. */
async function withLog(settings: Settings): Promise<Settings> {
  const { log } = await import('./log.ts');
  log.level = settings.logLevel;
  if (settings.logLevel !== 'debug') {
    return settings;
  }
  return { ...settings, ziroom: { ...settings.ziroom, onDebug: (line) => log.debug(line) } };
}

// Each half loads only what it needs: the server no argument parser, the command line no MCP,
// and no logger unless it is to debug.
const settings = readSettings(process.env);
if (settings.isErr()) {
  process.stderr.write(`${settings.error}\n`);
  process.exitCode = 2;
} else if (process.argv.length > 2) {
  const isDebugging = settings.value.logLevel === 'debug';
  const { ziroom } = isDebugging ? await withLog(settings.value) : settings.value;
  await (await import('./cli/program.ts')).runCommandLine(ziroom);
} else {
  await (await import('./serve.ts')).serve(await withLog(settings.value));
}
