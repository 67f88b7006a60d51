// Preloaded into the binary: it believes that a person sits at a terminal and sees the browser's
// window, though the browser needs no display.
import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';

process.stdin.isTTY = true;
process.stdin.setRawMode = () => process.stdin;
process.stderr.isTTY = true;

const { spawn } = childProcess;
childProcess.spawn = (command, args, options) => {
  const isBrowser = Array.isArray(args) && args.some((arg) => arg.startsWith('--remote-debugging'));
  return spawn(command, isBrowser ? ['--headless', ...args] : args, options);
};
syncBuiltinESMExports();
