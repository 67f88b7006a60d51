// Drawbacks as replies carry them: a code for a program, and a Chinese phrase for the renter.
import type { Item, Listing } from '@ziroom/core';
import { z } from 'zod';
import { drawbackPhrase } from './drawback-phrases.ts';
import { DRAWBACK_CODES, drawbacksOf } from './drawbacks.ts';

const entrySchema = z.object({ code: z.enum(DRAWBACK_CODES), text: z.string() });
export type DrawbackEntry = z.infer<typeof entrySchema>;

/** The gravest first. */
export const drawbacksSchema = z.array(entrySchema);

export function drawbackEntriesOf(
  card: Item,
  detail: Listing | undefined,
  today: string,
): DrawbackEntry[] {
  return drawbacksOf(card, detail, today).map((drawback) => ({
    code: drawback.code,
    text: drawbackPhrase(drawback, today),
  }));
}
