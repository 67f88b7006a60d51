// The paths by which a client, the scheduler or a shortcut is to start this program. Those that it
// runs by now may name a version or a cache, which an upgrade or a clean-up deletes.
import { existsSync, realpathSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join, normalize } from 'node:path';
import type { Host } from '../host.ts';
import { copiedNode, copiedScript } from './copies.ts';

/** Who is to start the program. The scheduler cannot reach every folder that the user can. */
export type Starter = 'user' | 'scheduler';

/** Where an installer keeps a version of Node, and the link that it points at the newest. */
const LINKS_TO_NEWEST = {
  homebrew: [/\/Cellar\/(node(?:@\d+)?)\/[^/]+\//, '/opt/$1/'],
  snap: [/\/snap\/node\/[^/]+\//, '/snap/node/current/'],
  scoop: [/\/apps\/(nodejs[^/]*)\/[^/]+\//i, '/apps/$1/current/'],
  mise: [/\/installs\/node\/[^/]+\//, '/installs/node/latest/'],
} as const;

const IN_FNM = /\/node-versions\/[^/]+\/installation\//;

/**
 * These install Node as one file that runs anywhere. Their shims are of no use to us: one picks its
 * version by the working folder, or needs the PATH of a terminal.
 */
const SELF_CONTAINED = {
  nvm: /\/versions\/node\/v\d/,
  nvmWindows: /\/v[\d.]+\/node\.exe$/i,
  fnm: IN_FNM,
  volta: /\/tools\/image\/node\//,
  asdfOrMise: /\/installs\/node(js)?\//,
  nodenv: /\/\.?nodenv\/versions\//,
  pnpm: /\/pnpm\/nodejs\//,
  archive: /\/node-v[\d.]+-(win|darwin|linux)-/,
};

const VERSION = /[/@-]v?\d+\.\d+\.\d+/;
const NODE_OF_A_REVISION_OR_SHELL = /\/(snap\/node\/x?\d+|fnm_multishells)\//;
const PACKAGE_CACHE = /\/(_npx|dlx|dlx-\d+|bunx-[^/]+|\.pnpm)\//;
const IN_PNPM_STORE = /\/(?:node_modules\/)?\.pnpm\/[^/]+\/node_modules\//;

/** macOS asks before a program reads these, and a launchd job cannot be asked. */
const GUARDED_ON_MACOS = [
  'Desktop',
  'Documents',
  'Downloads',
  'Library/Mobile Documents',
  'Library/CloudStorage',
];

function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

/** Nothing if it leads nowhere. */
function targetOf(path: string): string | undefined {
  return existsSync(path) ? realpathSync(path) : undefined;
}

function rewritten(path: string, part: RegExp, replacement: string): string[] {
  const slashed = withSlashes(path);
  return part.test(slashed) ? [normalize(slashed.replace(part, replacement))] : [];
}

function isPassingNode(path: string): boolean {
  return [VERSION, NODE_OF_A_REVISION_OR_SHELL].some((sign) => sign.test(withSlashes(path)));
}

/** A clone lasts, whatever its folder is called. A global install may be inside a version of Node. */
function isPassingScript(path: string): boolean {
  const slashed = withSlashes(path);
  const isInstalled = slashed.includes('/node_modules/');
  return isInstalled && (VERSION.test(slashed) || PACKAGE_CACHE.test(slashed));
}

/** Links that the user may point at any version, such as nvm-windows's, which is on the PATH. */
function switchableLinks(real: string, { environment }: Host): string[] {
  const folders = (environment.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return [
    ...rewritten(real, IN_FNM, '/aliases/default/'),
    ...folders.map((folder) => join(folder, basename(real))),
  ];
}

function lastingNode(node: string, host: Host): string {
  if (!isPassingNode(node)) {
    return node;
  }
  // An upgrade may have deleted the Node that this process runs on.
  const real = targetOf(node) ?? node;
  const newest = Object.values(LINKS_TO_NEWEST)
    .flatMap(([version, link]) => rewritten(real, version, link))
    .find(existsSync);
  const link =
    newest ??
    switchableLinks(real, host).find((path) => !isPassingNode(path) && targetOf(path) === real);
  if (link) {
    return link;
  }
  const canBeCopied = Object.values(SELF_CONTAINED).some((sign) => sign.test(withSlashes(real)));
  return canBeCopied ? copiedNode(host) : real;
}

function isHiddenFromScheduler(path: string, { platform, home }: Host): boolean {
  const slashed = withSlashes(path).toLowerCase();
  if (platform === 'win32') {
    // Claude Desktop unpacks a bundle into an AppData that only its own children see.
    return slashed.includes('/claude extensions/');
  }
  const guarded = ['/Volumes', ...GUARDED_ON_MACOS.map((name) => join(home, name))];
  return (
    platform === 'darwin' &&
    guarded.some((folder) => slashed.startsWith(`${withSlashes(folder).toLowerCase()}/`))
  );
}

function lastingScript(host: Host, starter: Starter): string {
  const [link] = rewritten(host.script, IN_PNPM_STORE, '/node_modules/');
  const script = link && targetOf(link) === host.script ? link : host.script;
  const isHidden = starter === 'scheduler' && isHiddenFromScheduler(script, host);
  return isHidden || isPassingScript(script) ? copiedScript(host) : script;
}

/** It writes nothing. A path may be that of a copy, which `makeCopies` then has to make. */
export function withLastingPaths(host: Host, starter: Starter): Host {
  return {
    ...host,
    node: host.node && lastingNode(host.node, host),
    script: lastingScript(host, starter),
  };
}
