import type { Clickable } from '@ziroom/core';
import type { BrowserNote } from '../messages/browser.ts';
import type { Task } from '../support/tasks.ts';

/** A browser would follow 20, and a loop is no reason to ask the site that often. */
export const MAX_REDIRECTS = 4;

/**
 * A document as it was served. A redirect that was refused has its target as `url`, and status 0.
 */
export interface LoadedDocument {
  readonly url: string;
  readonly status: number;
  readonly html: string;
  /** The header Retry-After, as it was sent. */
  readonly retryAfter?: string;
  /** Set when no document came, and `html` is the page as its scripts left it. */
  readonly rendered?: boolean;
}

export interface FetchedFile {
  readonly status: number;
  readonly location?: string;
  readonly bytes: Uint8Array;
}

/** `width` bounds both sides of the picture, in pixels. */
export interface ThumbnailSize {
  readonly width: number;
  readonly maxBytes: number;
}

export interface Cookie {
  readonly name: string;
  readonly value: string;
  readonly domain: string;
  readonly path: string;
  /** In seconds since 1970, or -1 if it has no expiry. */
  readonly expires: number;
  readonly httpOnly?: boolean;
  readonly secure?: boolean;
  readonly sameSite?: 'Strict' | 'Lax' | 'None';
  readonly partitionKey?: string;
}

/** One tab in a context of its own. It knows how to load, and nothing of what the pages mean. */
export interface Tab {
  /**
   * Makes the tab, or makes it again after a crash. True if its context is new, and so has no
   * cookies.
   */
  ensureOpen(signal: AbortSignal): Task<boolean>;
  open(url: string, signal: AbortSignal): Task<LoadedDocument>;
  click(target: Clickable, signal: AbortSignal): Task<LoadedDocument>;
  /**
   * The next document that the page loads by itself or, if none comes within `ms`, the page as its
   * scripts left it.
   */
  waitForNextDocument(ms: number, signal: AbortSignal): Task<LoadedDocument>;
  /**
   * By the same route as pages, with their cookies, and without following redirects. With
   * `thumbnail` the file is a photo, and is shrunk if the backend can do that.
   */
  fetch(url: string, signal: AbortSignal, thumbnail?: ThumbnailSize): Task<FetchedFile>;
  /** Whether the tab has closed, crashed or gone elsewhere since the last document that it gave. */
  readonly moved: boolean;
  /** Puts its window before the user, if it was minimised. */
  reveal(): Promise<void>;
  /** Undefined if they cannot be read now. */
  cookies(): Promise<readonly Cookie[] | undefined>;
  /** One that has expired removes its namesake. */
  addCookies(cookies: readonly Cookie[]): Promise<void>;
  close(): Promise<void>;
}

export interface Backend {
  newTab(): Tab;
  /** Starts the browser if need be, and names it. */
  describe(signal: AbortSignal): Task<BrowserNote>;
  close(): Promise<void>;
}
