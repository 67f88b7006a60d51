// Bundles the web app, in memory. The build writes the files out; tests and a run from source serve
// them as they are.
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { type BuildOptions, build, type Plugin, transform } from 'esbuild';
import { onlyEnglishZod } from '../../scripts/lib/zod-locales.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export interface Bundle {
  /** The text of each file, by its name. */
  readonly files: Readonly<Record<'app.js' | 'app.css', string>>;
  /** The paths of the files that went into it, from the working folder. */
  readonly inputs: string[];
}

export interface BundleOptions {
  /** In place of src/main.tsx, to try one component alone. */
  readonly entry?: string;
  readonly minify?: boolean;
}

const COMMON = {
  bundle: true,
  write: false,
  charset: 'utf8',
  logLevel: 'silent',
  tsconfig: here('tsconfig.json'),
} satisfies BuildOptions;

const BROWSERS = ['chrome111', 'edge111', 'firefox115', 'safari16.4'];

/** Zod would otherwise try `new Function`, which the content security policy forbids. */
const NO_EVAL = 'globalThis.__zod_globalConfig = { jitless: true };';

/** The packages' entries reach Node's modules, for code that the app does not use. */
const leaveOutNode: Plugin = {
  name: 'leave-out-node',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, () => ({ external: true, sideEffects: false }));
  },
};

/** The components' CSS is a string in their source, which has to be run to give it. */
async function componentStyles(): Promise<string> {
  const { outputFiles } = await build({
    ...COMMON,
    stdin: { contents: "export { STYLES } from '@ziroom/view';", resolveDir: here('.') },
    platform: 'node',
    format: 'cjs',
  });
  const module = { exports: { STYLES: '' } };
  const run = compileFunction(outputFiles[0]?.text ?? '', ['module', 'require']);
  run(module, createRequire(import.meta.url));
  return module.exports.STYLES;
}

export async function bundleApp({ entry, minify = false }: BundleOptions = {}): Promise<Bundle> {
  const bundling = build({
    ...COMMON,
    entryPoints: { app: entry ?? here('src/main.tsx') },
    outdir: here('dist'),
    format: 'esm',
    target: BROWSERS,
    minify,
    metafile: true,
    banner: { js: NO_EVAL },
    plugins: [leaveOutNode, onlyEnglishZod],
  });
  const [{ outputFiles, metafile }, styles] = await Promise.all([bundling, componentStyles()]);
  const outputs = Object.values(metafile.outputs);
  const ofNode = outputs.flatMap(({ imports }) => imports).find(({ path }) => /^node:/.test(path));
  if (ofNode) {
    throw new Error(`The web app uses code that needs ${ofNode.path}, which no browser has.`);
  }
  const files = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
  const { code } = await transform(styles, { loader: 'css', charset: 'utf8', minify });
  return {
    files: { 'app.js': files['app.js'] ?? '', 'app.css': code + (files['app.css'] ?? '') },
    inputs: outputs.flatMap(({ inputs }) => Object.keys(inputs)),
  };
}
