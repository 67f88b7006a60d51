// For this repository's tests and scripts. It is not packed.
export { installedBrowser, lacks, processesOf, startedBrowsers } from './browsers.ts';
export { createZiroomInMemory } from './in-memory.ts';
export { BROWSER_ARGS, type Loopback, type Site, serveOnLoopback } from './loopback.ts';
export { serveMailbox } from './mailbox.ts';
export {
  PUSH_KINDS,
  type PushKind,
  type PushServices,
  servePushServices,
} from './push-services.ts';
export { noRealMetro, REAL_METRO_FOLDER } from './real-metro.ts';
export { replayOf } from './replay.ts';
