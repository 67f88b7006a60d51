// pnpm bundle [FILE] packs the built server and its dependencies as an .mcpb, for Claude Desktop.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import server from '../apps/mcp-server/package.json' with { type: 'json' };
import { TOOLS } from '../apps/mcp-server/src/tools/index.ts';
import { ROOT } from './lib/mcp.ts';
import { asUserIn, inCheckout } from './lib/outside.ts';

const SERVER = join(ROOT, 'apps', 'mcp-server');

/** Each has a default, or Claude would pass on its placeholder as the value. */
const SETTINGS = {
  ZIROOM_TOOLS: {
    type: 'string',
    title: '工具集',
    description: 'all：全部。renter：只留找房常用的。original：最初的十一个。',
    default: 'all',
  },
  ZIROOM_CHROME_PATH: {
    type: 'string',
    title: '浏览器路径',
    description: '留空则自动查找 Chrome 或 Edge。',
    default: '',
  },
  ZIROOM_PROXY: {
    type: 'string',
    title: '代理',
    description: '例如 http://127.0.0.1:7890。一般留空。',
    default: '',
    sensitive: true,
  },
  ZIROOM_AMAP_KEY: {
    type: 'string',
    title: '高德 Key',
    description: '填上你自己的高德“Web服务”Key，就能直接用楼名或地址算通勤。可以留空。',
    default: '',
    sensitive: true,
  },
};

const settings = Object.entries(SETTINGS);
const manifest = {
  manifest_version: '0.3',
  name: 'ziroom-mcp',
  display_name: '自如找房',
  version: server.version,
  description: '在自如上找房：通勤、每月实付、合理租金、降价提醒。与自如官方无关。',
  author: { name: 'ziroom-mcp' },
  server: {
    type: 'node',
    entry_point: 'dist/main.js',
    mcp_config: {
      command: 'node',
      args: [`\${__dirname}/dist/main.js`],
      env: Object.fromEntries(
        settings.map(([name]) => [name, `\${user_config.${name.toLowerCase()}}`]),
      ),
    },
  },
  tools: TOOLS.map((tool) => ({ name: tool.name, description: tool.listed().description })),
  // Claude refuses a prompt that is not declared, and compares the text of one that is listed.
  prompts_generated: true,
  user_config: Object.fromEntries(settings.map(([name, field]) => [name.toLowerCase(), field])),
  compatibility: { platforms: ['win32', 'darwin', 'linux'], runtimes: server.engines },
};

/** As the tests ran with. */
function installedVersion(name: string): string {
  const file = join(SERVER, 'node_modules', name, 'package.json');
  return JSON.parse(readFileSync(file, 'utf8')).version;
}

// libsql serves Node 20 alone. npm adds its binary for this computer, and we add the one for
// Windows.
const names = Object.keys({ ...server.dependencies, ...server.optionalDependencies });
const dependencies = {
  ...Object.fromEntries(names.map((name) => [name, installedVersion(name)])),
  '@libsql/win32-x64-msvc': installedVersion('libsql'),
};

const file = resolve(process.argv[2] ?? join(ROOT, 'ziroom-mcp.mcpb'));
const stage = mkdtempSync(join(tmpdir(), 'ziroom-bundle-'));
try {
  cpSync(join(SERVER, 'dist'), join(stage, 'dist'), { recursive: true });
  writeFileSync(join(stage, 'manifest.json'), JSON.stringify(manifest, null, 2));
  writeFileSync(join(stage, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  await asUserIn(stage)`npm install --force --ignore-scripts --no-package-lock`;
  // npm's own record says where each package was downloaded from.
  rmSync(join(stage, 'node_modules', '.package-lock.json'), { force: true });
  await inCheckout()`mcpb pack ${stage} ${file}`;
  console.log(file);
} finally {
  rmSync(stage, { recursive: true, force: true });
}
