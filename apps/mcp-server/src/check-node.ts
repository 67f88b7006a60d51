// Importing this ends the process if its Node is one that `engines` in package.json leaves out.
// Such a Node must be able to parse it, so it keeps to old syntax, and does without the catalogues.
import { EXIT } from './exit-codes.ts';

/** Node 21 and early 22 lack `process.getBuiltinModule`, which 20 was given later. */
function isSupported(version: string): boolean {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 3) || major > 22;
}

const version = process.versions.node;
if (!isSupported(version)) {
  process.stderr.write(
    `ziroom-mcp needs Node.js 22.3 or later, or Node.js 20 from 20.19. This is ${version}, at ${process.execPath}. Install the LTS from https://nodejs.org, and try again.\n` +
      `ziroom-mcp 需要 Node.js 22.3 及以上（或 20.19 及以上的 20.x），现在用的是 ${version}。请到 https://nodejs.org 安装 LTS 版本后再试。\n`,
  );
  process.exit(EXIT.usage);
}
