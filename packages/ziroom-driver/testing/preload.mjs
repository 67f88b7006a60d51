// Preloaded into a program under test, on any platform: a browser that it starts gets the
// loopback's arguments, and its process id is written down.
import childProcess from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { spawn } = childProcess;
childProcess.spawn = (command, args, options) => {
  if (!Array.isArray(args) || !args.some((arg) => arg.startsWith('--remote-debugging'))) {
    return spawn(command, args, options);
  }
  const browser = spawn(
    command,
    [...JSON.parse(process.env.LOOPBACK_BROWSER_ARGS), ...args],
    options,
  );
  appendFileSync(process.env.LOOPBACK_PID_FILE, `${browser.pid}\n`);
  return browser;
};
syncBuiltinESMExports();
