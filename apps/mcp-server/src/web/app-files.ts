// The page, and the script and stylesheet that the build makes of apps/web.
import { readFile } from 'node:fs/promises';

export type AppFiles = Readonly<Record<'app.js' | 'app.css', string>>;

export interface StaticFile {
  readonly type: string;
  readonly body: string;
}

const PAGE = `<!doctype html>
<html lang="zh-CN">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>自如找房</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/app.css">
<script type="module" src="/app.js"></script>
</head>
<body>
<div id="app"></div>
<noscript>找房页面需要 JavaScript。请在浏览器的设置里开启，然后刷新。</noscript>
</body>
</html>
`;

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="7" fill="#c2410c"/>
<path d="M16 6 5 16h3v9h6v-6h4v6h6v-9h3z" fill="#fff"/>
</svg>
`;

/** A run from source has no build, and so bundles the app as it starts. */
async function bundleFromSource(): Promise<AppFiles> {
  const bundler = new URL('../../../web/bundle.ts', import.meta.url).href;
  const { bundleApp } = await import(bundler);
  return (await bundleApp()).files;
}

export async function loadAppFiles(): Promise<AppFiles> {
  if (import.meta.url.endsWith('.ts')) {
    return bundleFromSource();
  }
  // The build puts every part of the program beside the app's folder.
  const read = (name: string) => readFile(new URL(`./app/${name}`, import.meta.url), 'utf8');
  return { 'app.js': await read('app.js'), 'app.css': await read('app.css') };
}

/** Every other path is one of the app's own routes. No path is ever looked up on the disk. */
export function fileAt(path: string, files: AppFiles): StaticFile {
  switch (path) {
    case '/app.js':
      return { type: 'text/javascript', body: files['app.js'] };
    case '/app.css':
      return { type: 'text/css', body: files['app.css'] };
    case '/icon.svg':
      return { type: 'image/svg+xml', body: ICON };
    default:
      return { type: 'text/html', body: PAGE };
  }
}
