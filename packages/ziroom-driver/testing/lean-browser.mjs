// For each new window, Chromium starts renderers for the address bar's pop-ups, and a spare one.
// No test uses them, and they double the cost of a context. Chromium heeds only one
// --disable-features, so they are added to Playwright's list as the browser starts.
import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';

const UNUSED = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';
const withUnused = (arg) => (arg.startsWith('--disable-features=') ? `${arg},${UNUSED}` : arg);

const { spawn } = childProcess;
childProcess.spawn = (command, args, options) =>
  spawn(command, Array.isArray(args) ? args.map(withUnused) : args, options);
syncBuiltinESMExports();
