// The licences of the packages that a build bundles. It imports only Node's own modules, since it
// also runs when npm prepares an install from a git URL.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_NAME = /^(licen[cs]e|copying|notice)/i;

function noticeOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, license, author } = manifest;
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_NAME.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const credit = `By ${author?.name ?? author}. The package names its licence, but has no text of it.`;
  const notices = texts.length > 0 ? texts : [credit];
  return [`== ${name} ${version} (${license}) ==`, ...notices].join('\n\n');
}

/**
 * Writes the notices beside the build's output, from the files that went into it, and from those of
 * any other bundle that is shipped with it.
 */
export function noticesPlugin(outDir: string, otherInputs: readonly string[] = []): Plugin {
  return {
    name: 'notices',
    setup(build) {
      build.onEnd(({ metafile }) => {
        const inputs = [...Object.keys(metafile?.inputs ?? {}), ...otherInputs];
        const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
        const notices = [...folders].map((folder) => noticeOf(resolve(folder))).sort();
        const heading =
          notices.length > 0
            ? 'This package bundles the following.'
            : 'This package bundles no third-party code. Its dependencies carry their own notices.';
        mkdirSync(outDir, { recursive: true });
        writeFileSync(join(outDir, NOTICES_FILE), `${[heading, ...notices].join('\n\n\n')}\n`);
      });
    },
  };
}
