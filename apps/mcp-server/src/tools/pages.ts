import type { ShownPage } from '@ziroom/driver';
import { pageRequestSchema, shownPageSchema } from '@ziroom/driver/schemas';
import { errAsync } from 'neverthrow';
import { z } from 'zod';
import { refusal } from '../errors.ts';
import { CHANGES, defineTool, type Tool } from './tool.ts';

/** The address of the MCP App. Hosts cache it, so a template that changes needs a new one. */
export const VIEW_URI = 'ui://ziroom/listings-3.html';

/**
 * The view has this in its script, and the model has not. It is no secret: it only keeps a page out
 * of the model's context, in clients that offer the model every tool.
 */
export const VIEW_KEY = 'sent-by-the-view';

/**
 * In characters, as JSON. A reply holds a part twice, once with its escapes doubled, and one client
 * swaps a reply of over about 150,000 for a file.
 */
const LONGEST_PART = 48_000;

function partFrom(html: string, start: number): string {
  const text = html.slice(start, start + LONGEST_PART);
  const excess = JSON.stringify(text).length - LONGEST_PART;
  // No escape in a page is longer than two characters, so half of the text always fits.
  const part = text.slice(0, Math.max(LONGEST_PART / 2 - 1, text.length - excess));
  // By whole characters, since a host may not pass on half of one.
  return part.length > 1 && /[\ud800-\udbff]/.test(part.slice(-1)) ? part.slice(0, -1) : part;
}

function splitIntoParts(html: string): string[] {
  const parts: string[] = [];
  let start = 0;
  while (start < html.length) {
    const part = partFrom(html, start);
    parts.push(part);
    start += part.length;
  }
  return parts;
}

export const showListings: Tool<ShownPage> = defineTool({
  name: 'show_listings',
  description:
    'Make a Chinese page of listings, with photos and costs, and images of it to send in a chat app. Give the user the paths. Do not read the files: they are large.',
  annotations: CHANGES,
  meta: { ui: { resourceUri: VIEW_URI }, 'ui/resourceUri': VIEW_URI },
  input: pageRequestSchema.omit({ near: true }),
  output: shownPageSchema,
  run: (request, { ziroom, signal, onProgress }) =>
    ziroom.showListings(request, { signal, onProgress }),
});

export const readPagePart: Tool<{ html: string; parts: number }> = defineTool({
  name: 'read_page_part',
  description: "For show_listings' own view. Never call it.",
  annotations: { readOnlyHint: true, openWorldHint: false },
  meta: { ui: { visibility: ['app'] } },
  input: z.strictObject({
    page_id: z.string().max(100).describe('The page'),
    part: z.number().int().min(0).default(0).describe('From 0'),
    view_key: z.string().max(100).optional().describe('The view has it'),
  }),
  output: z.object({ html: z.string(), parts: z.number() }),
  run({ page_id, part, view_key }, { ziroom, say }) {
    if (view_key !== VIEW_KEY) {
      return errAsync(refusal({ code: 'tool_only_for_view' }, say));
    }
    return ziroom.readSavedPage(page_id).map((html) => {
      const parts = splitIntoParts(html);
      return { html: parts[part] ?? '', parts: parts.length };
    });
  },
});
