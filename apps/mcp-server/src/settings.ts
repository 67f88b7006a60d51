import { BlockList, isIPv6 } from 'node:net';
import { bilingual, inChinese, issueMessage, joinBilingual } from '@ziroom/core';
import type { ZiroomOptions } from '@ziroom/driver';
import { optionsSchema } from '@ziroom/driver/schemas';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import type { Environment } from './host.ts';
import { readLanguage } from './language.ts';
import { TOOL_SET_NAMES, type ToolSetName } from './tools/tool-sets.ts';

export interface HttpSettings {
  readonly host: string;
  readonly port: number;
  readonly behindProxy: boolean;
  readonly token?: string;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface ServerSettings {
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly toolSet: ToolSetName;
  /** Absent on stdio. */
  readonly http?: HttpSettings;
  readonly ziroom: ZiroomOptions;
}

const { shape } = optionsSchema;
const flag = z.stringbool({ error: bilingual('expected 1 or 0', '应为 1 或 0') }).default(false);
const numeric = <S extends z.ZodType>(schema: S) =>
  z.preprocess((text) => (text === undefined ? text : Number(text)), schema);
const lower = <S extends z.ZodType>(schema: S) =>
  z.preprocess((text: string | undefined) => text?.toLowerCase(), schema);

const variables = z.object({
  ZIROOM_TRANSPORT: lower(z.enum(['stdio', 'streamable-http']).default('stdio')),
  ZIROOM_HOST: z.string().default('127.0.0.1'),
  ZIROOM_PORT: numeric(z.number().int().min(0).max(65_535).default(8000)),
  ZIROOM_BEHIND_PROXY: flag,
  ZIROOM_AUTH_TOKEN: z
    .string()
    .regex(
      /^[!-~]+$/,
      bilingual('expected ASCII characters without spaces', '只能是不含空格的英文字符'),
    )
    .optional(),
  ZIROOM_TOOLS: lower(z.enum(TOOL_SET_NAMES).default('all')),
  ZIROOM_HEADLESS: flag,
  ZIROOM_CHROME_PATH: shape.chromePath,
  ZIROOM_CDP_URL: shape.cdpUrl,
  ZIROOM_PROXY: z.preprocess(
    (text: string | undefined) => (text && /^[\w.-]+:\d+$/.test(text) ? `http://${text}` : text),
    shape.proxy,
  ),
  ZIROOM_BACKEND: lower(shape.backend),
  ZIROOM_MIN_INTERVAL_MS: numeric(shape.minIntervalMs),
  ZIROOM_MAX_SESSIONS: numeric(shape.maxSessions),
  ZIROOM_SESSION_TTL_SECONDS: numeric(shape.sessionTtlSeconds),
  ZIROOM_DATA_DIR: shape.dataDir,
  ZIROOM_MEMORY_MINUTES: numeric(shape.memoryMinutes),
  ZIROOM_METRO_URL: shape.metroUrl,
  ZIROOM_LANG: z
    .string()
    .refine(readLanguage, bilingual('expected zh or en', '应为 zh 或 en'))
    .optional(),
  ZIROOM_LOG_LEVEL: lower(z.enum(LOG_LEVELS).default('info')),
});

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '');
  return bare.toLowerCase() === 'localhost' || loopback.check(bare, isIPv6(bare) ? 'ipv6' : 'ipv4');
}

const SERVER_ONLY = /^ZIROOM_(TRANSPORT|HOST|PORT|BEHIND_PROXY|AUTH_TOKEN|TOOLS)$/;

/** A blank variable is unset; cmd.exe's spaces and quotes are dropped. */
function settingsIn(environment: Environment): Record<string, string> {
  const given = Object.keys(variables.shape).map((name) => [
    name,
    environment[name]?.trim().replace(/^"(.*)"$/, '$1'),
  ]);
  return Object.fromEntries(given.filter(([, value]) => value));
}

/** The variables that are set, and that a command heeds. */
export function librarySettingsIn(environment: Environment): Record<string, string> {
  const given = Object.entries(settingsIn(environment));
  return Object.fromEntries(given.filter(([name]) => !SERVER_ONLY.test(name)));
}

/** Sets the level of the log, and has the library write its debug lines there. */
export async function withLog(settings: ServerSettings): Promise<ServerSettings> {
  const { log } = await import('./log.ts');
  log.level = settings.logLevel;
  if (settings.logLevel !== 'debug') {
    return settings;
  }
  return { ...settings, ziroom: { ...settings.ziroom, onDebug: (line) => log.debug(line) } };
}

/** The settings, or a message that names the bad one. */
export function readSettings(environment: Environment): Result<ServerSettings, string> {
  const unset = Object.keys(variables.shape).map((name) => [name, undefined]);
  const parsed = variables.safeParse({ ...Object.fromEntries(unset), ...settingsIn(environment) });
  if (!parsed.success) {
    const lines = parsed.error.issues.map((issue) => {
      const [name, message] = [issue.path.join(), issueMessage(issue)];
      return bilingual(`${name}: ${message}`, `设置 ${name} 有误：${inChinese(message)}`);
    });
    return err(joinBilingual(lines, '\n', '\n'));
  }
  const set = parsed.data;
  const ziroom = {
    backend: set.ZIROOM_BACKEND,
    headless: set.ZIROOM_HEADLESS,
    chromePath: set.ZIROOM_CHROME_PATH,
    cdpUrl: set.ZIROOM_CDP_URL,
    proxy: set.ZIROOM_PROXY,
    minIntervalMs: set.ZIROOM_MIN_INTERVAL_MS,
    maxSessions: set.ZIROOM_MAX_SESSIONS,
    sessionTtlSeconds: set.ZIROOM_SESSION_TTL_SECONDS,
    dataDir: set.ZIROOM_DATA_DIR,
    memoryMinutes: set.ZIROOM_MEMORY_MINUTES,
    metroUrl: set.ZIROOM_METRO_URL,
    environment,
  };
  const common = { logLevel: set.ZIROOM_LOG_LEVEL, toolSet: set.ZIROOM_TOOLS, ziroom };
  if (set.ZIROOM_TRANSPORT === 'stdio') {
    return ok(common);
  }

  const http = {
    host: set.ZIROOM_HOST,
    port: set.ZIROOM_PORT,
    behindProxy: set.ZIROOM_BEHIND_PROXY,
    token: set.ZIROOM_AUTH_TOKEN,
  };
  if (http.behindProxy && http.host !== '127.0.0.1') {
    return err(
      bilingual(
        'ZIROOM_BEHIND_PROXY=1 demands ZIROOM_HOST=127.0.0.1, so that only the proxy can reach the server.',
        'ZIROOM_BEHIND_PROXY=1 时，ZIROOM_HOST 必须是 127.0.0.1，这样只有代理能访问本服务。',
      ),
    );
  }
  if (!isLoopback(http.host) && !http.token) {
    return err(
      bilingual(
        `ZIROOM_HOST=${http.host} can be reached by others, so it needs ZIROOM_AUTH_TOKEN.`,
        `ZIROOM_HOST=${http.host} 别人也能访问，所以必须设置 ZIROOM_AUTH_TOKEN。`,
      ),
    );
  }
  return ok({ ...common, http });
}
