import { BlockList, isIPv6 } from 'node:net';
import { homedir } from 'node:os';
import { refusedAs, valueFault, withHomeFolder } from '@ziroom/core';
import type { ZiroomOptions } from '@ziroom/driver';
import { optionsSchema } from '@ziroom/driver/schemas';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import type { Environment } from './host.ts';
import { readLanguage } from './language.ts';
import type { SettingNote } from './messages/settings.ts';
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
const flag = z
  .string()
  .refine(
    (text) => z.stringbool().safeParse(text).success,
    refusedAs<SettingNote>({ code: 'setting_not_a_switch' }),
  )
  .pipe(z.stringbool())
  .default(false);
const numeric = <S extends z.ZodType>(schema: S) =>
  z.preprocess((text) => (text === undefined ? text : Number(text)), schema);
const lower = <S extends z.ZodType>(schema: S) =>
  z.preprocess((text: string | undefined) => text?.toLowerCase(), schema);
const path = <S extends z.ZodType>(schema: S) =>
  z.preprocess((text: string | undefined) => text && withHomeFolder(text, homedir()), schema);

const variables = z.object({
  ZIROOM_TRANSPORT: lower(z.enum(['stdio', 'streamable-http']).default('stdio')),
  ZIROOM_HOST: z.string().default('127.0.0.1'),
  ZIROOM_PORT: numeric(z.number().int().min(0).max(65_535).default(8000)),
  ZIROOM_BEHIND_PROXY: flag,
  ZIROOM_AUTH_TOKEN: z
    .string()
    .refine((text) => /^[!-~]+$/.test(text), refusedAs<SettingNote>({ code: 'setting_not_ascii' }))
    .optional(),
  ZIROOM_TOOLS: lower(z.enum(TOOL_SET_NAMES).default('all')),
  ZIROOM_HEADLESS: flag,
  ZIROOM_CHROME_PATH: path(shape.chromePath),
  ZIROOM_CDP_URL: shape.cdpUrl,
  ZIROOM_PROXY: z.preprocess(
    (text: string | undefined) => (text && /^[\w.-]+:\d+$/.test(text) ? `http://${text}` : text),
    shape.proxy,
  ),
  ZIROOM_BACKEND: lower(shape.backend),
  ZIROOM_MIN_INTERVAL_MS: numeric(shape.minIntervalMs),
  ZIROOM_MAX_SESSIONS: numeric(shape.maxSessions),
  ZIROOM_SESSION_TTL_SECONDS: numeric(shape.sessionTtlSeconds),
  ZIROOM_DATA_DIR: path(shape.dataDir),
  ZIROOM_MEMORY_MINUTES: numeric(shape.memoryMinutes),
  ZIROOM_DAILY_LOADS: numeric(shape.dailyLoads),
  ZIROOM_METRO_URL: path(shape.metroUrl),
  ZIROOM_AMAP_KEY: shape.amapKey,
  ZIROOM_LANG: z
    .string()
    .refine(readLanguage, refusedAs<SettingNote>({ code: 'setting_not_a_language' }))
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

function settingFault(issue: z.core.$ZodIssue): SettingNote {
  // The library's advice on numbers offers forms such as "3k", which a setting does not take.
  const isNoNumber = issue.code === 'invalid_type' && issue.expected === 'number';
  const fault = isNoNumber
    ? ({ code: 'setting_not_a_number' } satisfies SettingNote)
    : valueFault(issue);
  return { code: 'setting_wrong', name: issue.path.join(), fault };
}

/** The settings, or a note that names the bad ones. */
export function readSettings(environment: Environment): Result<ServerSettings, SettingNote> {
  const unset = Object.keys(variables.shape).map((name) => [name, undefined]);
  const parsed = variables.safeParse({ ...Object.fromEntries(unset), ...settingsIn(environment) });
  if (!parsed.success) {
    return err({ code: 'settings_refused', faults: parsed.error.issues.map(settingFault) });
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
    dailyLoads: set.ZIROOM_DAILY_LOADS,
    metroUrl: set.ZIROOM_METRO_URL,
    amapKey: set.ZIROOM_AMAP_KEY,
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
    return err({ code: 'proxy_needs_loopback' });
  }
  if (!isLoopback(http.host) && !http.token) {
    return err({ code: 'host_needs_token', host: http.host });
  }
  return ok({ ...common, http });
}
