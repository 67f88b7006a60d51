#!/usr/bin/env node
import { EXIT } from './exit-codes.ts';

// Each half loads only what it needs: the server no argument parser, and the command line no MCP.
if (process.argv.length > 2) {
  await (await import('./cli/program.ts')).runCommandLine();
} else {
  const { readSettings, withLog } = await import('./settings.ts');
  const settings = readSettings(process.env);
  if (settings.isErr()) {
    const { sayIn } = await import('./messages/index.ts');
    process.stderr.write(`${sayIn('en')(settings.error)}\n`);
    process.exitCode = EXIT.usage;
  } else {
    await (await import('./serve.ts')).serve(await withLog(settings.value));
  }
}
