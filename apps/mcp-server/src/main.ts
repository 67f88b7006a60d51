#!/usr/bin/env node
import { readSettings } from './settings.ts';

const settings = readSettings(process.env);
if (settings.isErr()) {
  process.stderr.write(`${settings.error}\n`);
  process.exitCode = 2;
} else {
  await (await import('./serve.ts')).serve(settings.value);
}
