#!/usr/bin/env node
import { readSettings } from './settings.ts';

// Each half loads only what it needs: the server no argument parser, the command line no MCP.
const settings = readSettings(process.env);
if (settings.isErr()) {
  process.stderr.write(`${settings.error}\n`);
  process.exitCode = 2;
} else if (process.argv.length > 2) {
  await (await import('./cli/program.ts')).runCommandLine(settings.value.ziroom);
} else {
  await (await import('./serve.ts')).serve(settings.value);
}
