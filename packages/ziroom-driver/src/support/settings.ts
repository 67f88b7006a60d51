import { parseArguments, refusedAs } from '@ziroom/core';
import type { PageClassification } from '@ziroom/list-parser';
import type { BrowserContextOptions } from 'playwright';
import { z } from 'zod';
import { MOST_MEMORY_MINUTES } from '../api/calls.ts';
import type { CallNote } from '../messages/calls.ts';
import { sayIn } from '../messages/index.ts';
import { type Clock, systemClock } from './clock.ts';

/** Clients give up at 60 s and we promise 50 s, so work stops early enough to reply. */
export const CALL_LIMIT_MS = 46_000;

function optionalUrlSchema(schemes: readonly string[]): z.ZodOptional<z.ZodString> {
  const isValid = (text: string): boolean =>
    schemes.some((scheme) => text.startsWith(`${scheme}://`)) && URL.canParse(text);
  const refusal = refusedAs<CallNote>({ code: 'url_scheme_wrong', schemes });
  return z.string().refine(isValid, refusal).optional();
}

function isFolderOrBaseUrl(text: string): boolean {
  return !text.includes('://') || (/^(https?|file):/i.test(text) && URL.canParse(text));
}

export const optionsSchema = z.strictObject({
  /** `fake` is an invented site in memory, for tests and demos. */
  backend: z.enum(['playwright', 'fake']).default('playwright'),
  /** Of errors, warnings, summaries and progress. Reports, pages and alerts are always Chinese. */
  language: z.enum(['en', 'zh']).default('en'),
  /** Shortens a reply that MCP clients would cut. It then says how to get the rest. */
  fitsReplies: z.boolean().default(false),
  headless: z.boolean().default(false),
  /** Keeps the browser's windows minimised, but for one that shows a check for the user. */
  minimized: z.boolean().default(false),
  chromePath: z.string().optional(),
  cdpUrl: optionalUrlSchema(['http', 'https', 'ws', 'wss']),
  proxy: optionalUrlSchema(['http', 'https', 'socks5']),
  minIntervalMs: z.number().min(0).max(20_000).optional(),
  maxSessions: z.number().int().min(1).default(20),
  sessionTtlSeconds: z.number().positive().max(2_000_000).default(1800),
  dataDir: z.string().optional(),
  /** Searches, details, comparisons and pages are made as if no listing were marked. */
  ignoreMarks: z.boolean().default(false),
  /** How old a remembered fact about the site may be. 0 turns memory off. */
  memoryMinutes: z.number().min(0).max(MOST_MEMORY_MINUTES).default(30),
  /** The most page loads that timed runs of the watches make in a day. */
  dailyLoads: z.number().int().min(10).max(100_000).default(1000),
  /** A base URL, or a folder, that holds the metro files under their own names. */
  metroUrl: z
    .string()
    .min(1)
    .refine(isFolderOrBaseUrl, refusedAs<CallNote>({ code: 'not_a_folder_or_url' }))
    .optional(),
  /** The user's own key for Amap's web service, with which places are looked up by name. */
  amapKey: z.string().trim().optional(),
  /**
   * Such as `process.env`. The library reads none itself; given one, it also looks there for the
   * browser.
   */
  environment: z.custom<Readonly<Record<string, string | undefined>>>().optional(),
  /**
   * Given a line for each load and each error, with its cause. No line holds a cookie or secret.
   */
  onDebug: z
    .custom<(line: string) => void>(
      (value) => typeof value === 'function',
      refusedAs<CallNote>({ code: 'not_a_function' }),
    )
    .optional(),
});

export type ZiroomOptions = z.input<typeof optionsSchema>;

interface CapturedPage {
  readonly url: string;
  readonly status: number;
  readonly html: string;
}

/** What only tests, benchmarks and the doctor change. */
export interface Tuning {
  readonly now: Clock;
  readonly mostMemoryBytes: number;
  readonly mostWatchedListings: number;
  /** For the checks of a timed run. A scheduler ends a run after three hours, pushed or not. */
  readonly runLimitMs: number;
  readonly callLimitMs: number;
  readonly loadLimitMs: number;
  readonly checkWaitMs: number;
  readonly retryWaitMs: number;
  readonly blockedTabMs: number;
  readonly idleBrowserMs: number;
  /** Long enough for an agent's next step. Opening that page costs more than a step does. */
  readonly idleSpriteTabMs: number;
  readonly heartbeatMs: number;
  /** For a metro file, and for each request to Amap. */
  readonly downloadLimitMs: number;
  /** An origin that is asked in place of Amap's hosts, with the host as the start of the path. */
  readonly amapStandIn?: string;
  /** For one message to a phone. */
  readonly sendLimitMs: number;
  /** The networks of a fake site that has towns of its own, as the text of a city's file. */
  readonly inventedMetro?: (city: string) => string;
  readonly browserArgs?: readonly string[];
  readonly contextOptions?: BrowserContextOptions;
  readonly onPage?: (asked: string, served: CapturedPage, page: PageClassification) => void;
  readonly onSprite?: (url: string, bytes: Uint8Array) => void;
}

export type Settings = z.output<typeof optionsSchema> & Tuning & { readonly minIntervalMs: number };

/** Throws a TypeError for a bad option, which is a mistake in the calling program. */
export function settingsFrom(options: ZiroomOptions, tuning: Partial<Tuning> = {}): Settings {
  const parsed = parseArguments(optionsSchema, options);
  if (parsed.isErr()) {
    throw new TypeError(sayIn('en')(parsed.error.note));
  }
  return {
    now: systemClock,
    mostMemoryBytes: 190_000_000,
    mostWatchedListings: 3000,
    runLimitMs: 150 * 60_000,
    callLimitMs: CALL_LIMIT_MS,
    loadLimitMs: 40_000,
    checkWaitMs: 8000,
    retryWaitMs: 500,
    blockedTabMs: 5 * 60_000,
    idleBrowserMs: 60_000,
    idleSpriteTabMs: 30_000,
    heartbeatMs: 1000,
    downloadLimitMs: 15_000,
    sendLimitMs: 20_000,
    ...tuning,
    ...parsed.value,
    // The invented site has nobody to be polite to.
    minIntervalMs: parsed.value.minIntervalMs ?? (parsed.value.backend === 'fake' ? 0 : 1000),
  };
}
