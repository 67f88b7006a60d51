#!/usr/bin/env node
// Node parses and links every static import before it runs any. So that an old one gets as far as
// the check, all else is imported dynamically, and there is no top-level await.
import './check-node.ts';
import { EXIT } from './exit-codes.ts';

async function runServer(): Promise<void> {
  const { readSettings, withLog } = await import('./settings.ts');
  const settings = readSettings(process.env);
  if (settings.isErr()) {
    const { sayIn } = await import('./messages/index.ts');
    process.stderr.write(`${sayIn('en')(settings.error)}\n`);
    process.exitCode = EXIT.usage;
    return;
  }
  await (await import('./serve.ts')).serve(await withLog(settings.value));
}

async function runCommand(): Promise<void> {
  await (await import('./cli/program.ts')).runCommandLine();
}

// Each half loads only what it needs: the server no argument parser, and the command line no MCP.
const run = process.argv.length > 2 ? runCommand : runServer;
// The server and the app only log an unhandled rejection, but one from here must end the process.
run().catch((error) => {
  process.stderr.write(`${error instanceof Error ? error.stack : error}\n`);
  process.exit(EXIT.internal);
});
