import { marketPage } from '@ziroom/view';
import { err, Result } from 'neverthrow';
import { z } from 'zod';
import type { Market } from '../../api/market.ts';
import {
  type ListingsPage,
  type PageMethods,
  pageRequestSchema,
  type ShownPage,
} from '../../api/pages.ts';
import { NO_INPUT, type Runtime } from '../../runtime/runtime.ts';
import { checkNotCancelled } from '../../support/cancellation.ts';
import { withDeadline } from '../../support/deadlines.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { timeInChina } from '../../support/today.ts';
import { makePage } from './make-page.ts';
import { newPageId, pictureName, readPageFile, savePageFile } from './page-files.ts';

/** The share of a call's time that goes to reading. The rest is kept for the pictures. */
const READING_SHARE = 0.75;

/** Playwright is loaded only when there is something to draw. */
function loadDrawing(): Promise<typeof import('../../backends/playwright/draw-page.ts')> {
  return import('../../backends/playwright/draw-page.ts');
}

/** Gives their paths. */
async function savePictures(
  settings: Settings,
  pageId: string,
  html: string,
  signal: AbortSignal,
): Promise<Result<string[], Failure>> {
  const { drawPages } = await loadDrawing();
  const pictures = await drawPages(settings, html, signal);
  if (pictures.isErr()) {
    return err(pictures.error);
  }
  const saving = pictures.value.map((bytes, index) =>
    savePageFile(settings, pictureName(pageId, index), bytes),
  );
  return Result.combine(await Promise.all(saving));
}

async function saveWithImages(
  { settings, say }: Runtime,
  { html, ...page }: ListingsPage,
  signal: AbortSignal,
): Promise<Result<ShownPage, Failure>> {
  const page_id = newPageId();
  const file = await savePageFile(settings, `${page_id}.html`, html);
  if (file.isErr()) {
    return err(file.error);
  }
  const pictures = await savePictures(settings, page_id, html, signal);
  const saved = { page_id, file: file.value, ...page };
  return checkNotCancelled(signal).map(() => {
    if (pictures.isErr()) {
      const notDrawn = say({ code: 'share_page_not_drawn', reason: pictures.error.note });
      return { ...saved, warnings: [...page.warnings, notDrawn] };
    }
    const images = pictures.value;
    const several = say({ code: 'share_page_in_pictures', count: images.length });
    const summary = images.length > 1 ? `${page.summary} ${several}` : page.summary;
    return { image: images[0], images, ...saved, summary };
  });
}

function toMarketPage(market: Market): string {
  return marketPage({
    ...market,
    rentalType: market.rental_type,
    fee: market.service_fee,
    commuteModes: market.commute_modes,
    emptyPlaces: market.empty_places ?? 0,
    isPartial:
      market.cursor !== undefined || market.next_offset !== undefined || market.failures.length > 0,
    readAt: timeInChina(new Date(market.fetched_at)),
    isInvented: market.notice !== undefined,
  });
}

export function createPageMethods(runtime: Runtime): PageMethods {
  const { settings } = runtime;
  return {
    makePage(input = {}, options = {}) {
      const { signal: cancel, unhurried } = options;
      const call = { schema: pageRequestSchema, input, signals: [cancel], unhurried };
      return runtime.answer(call, (request, signal) => makePage(runtime, request, options, signal));
    },

    showListings(input = {}, options = {}) {
      const { signal: cancel, unhurried } = options;
      const call = { schema: pageRequestSchema, input, signals: [cancel], unhurried };
      const readingMs = unhurried ? Infinity : settings.callLimitMs * READING_SHARE;
      return runtime.answer(call, async (request, signal) => {
        const page = await withDeadline(readingMs, [signal], (reading) =>
          makePage(runtime, request, options, reading),
        );
        return page.isErr() ? err(page.error) : saveWithImages(runtime, page.value, signal);
      });
    },

    makeMarketPage: toMarketPage,

    drawPage: (html, { signal: cancel } = {}) =>
      runtime.run({ ...NO_INPUT, signals: [cancel] }, async (_, signal) =>
        (await loadDrawing()).drawPage(settings, html, signal),
      ),

    drawPages: (html, { signal: cancel } = {}) =>
      runtime.run({ ...NO_INPUT, signals: [cancel] }, async (_, signal) =>
        (await loadDrawing()).drawPages(settings, html, signal),
      ),

    savePage: (html) =>
      runtime.run(NO_INPUT, async () => {
        const page_id = newPageId();
        const file = await savePageFile(settings, `${page_id}.html`, html);
        return file.map((path) => ({ page_id, file: path }));
      }),

    readSavedPage: (input) =>
      runtime.run({ schema: z.string(), input, signals: [] }, (id) => readPageFile(settings, id)),
  };
}
