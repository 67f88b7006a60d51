import { marketPage } from '@ziroom/view';
import { err, type Result } from 'neverthrow';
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
import { newPageId, readPageFile, savePageFile } from './page-files.ts';

/** The share of a call's time that goes to reading. The rest is kept for the picture. */
const READING_SHARE = 0.85;

async function draw(
  settings: Settings,
  html: string,
  signal: AbortSignal,
): Promise<Result<Uint8Array, Failure>> {
  const { drawPage } = await import('../../backends/playwright/draw-page.ts');
  return drawPage(settings, html, signal);
}

async function saveWithImage(
  { settings, say }: Runtime,
  { html, ...page }: ListingsPage,
  signal: AbortSignal,
): Promise<Result<ShownPage, Failure>> {
  const page_id = newPageId();
  const file = await savePageFile(settings, `${page_id}.html`, html);
  if (file.isErr()) {
    return err(file.error);
  }
  const picture = await draw(settings, html, signal);
  const image = picture.isOk()
    ? await savePageFile(settings, `${page_id}.png`, picture.value)
    : err(picture.error);
  const saved = { page_id, file: file.value, ...page };
  return checkNotCancelled(signal).map(() =>
    image.isOk()
      ? { image: image.value, ...saved }
      : {
          ...saved,
          warnings: [
            ...page.warnings,
            say({ code: 'share_page_not_drawn', reason: image.error.note }),
          ],
        },
  );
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
        return page.isErr() ? err(page.error) : saveWithImage(runtime, page.value, signal);
      });
    },

    makeMarketPage: toMarketPage,

    drawPage: (html, { signal: cancel } = {}) =>
      runtime.run({ ...NO_INPUT, signals: [cancel] }, (_, signal) => draw(settings, html, signal)),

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
