import type { MarkNote } from '../messages/marks.ts';

/** MCP clients cut a reply at about 25,000 characters, so a fitted one stays within this. */
export const MOST_REPLY_CHARACTERS = 20_000;

/** Room for the notice and the input notes, which the runtime adds to a finished reply. */
const MARGIN = 1_000;

export function fitsInReply(reply: object): boolean {
  return JSON.stringify(reply).length <= MOST_REPLY_CHARACTERS - MARGIN;
}

/**
 * The largest count up to `most` whose reply fits, and at least 1. Below `most`, a larger count
 * must not make a shorter reply.
 */
export function countThatFits(most: number, replyOf: (count: number) => object): number {
  if (most <= 1 || fitsInReply(replyOf(most))) {
    return Math.max(most, 1);
  }
  let fitting = 1;
  let tooMany = most;
  while (tooMany - fitting > 1) {
    const count = Math.floor((fitting + tooMany) / 2);
    if (fitsInReply(replyOf(count))) {
      fitting = count;
    } else {
      tooMany = count;
    }
  }
  return fitting;
}

/** Enough of a renter's note to tell what it is about. */
const SHORTEST_NOTE = 40;

function withNoteCut<Row extends { note?: string }>(row: Row, length: number): Row {
  const characters = [...(row.note ?? '')];
  return characters.length > length
    ? { ...row, note: `${characters.slice(0, length - 1).join('')}…` }
    : row;
}

/** The reply of all the rows, with the renter's notes on them cut as short as it needs. */
export function withNotesThatFit<Row extends { note?: string }, Reply extends object>(
  rows: readonly Row[],
  replyOf: (rows: Row[], warnings: MarkNote[]) => Reply,
): Reply {
  const longest = Math.max(0, ...rows.map(({ note = '' }) => [...note].length));
  const cutTo = (length: number): Reply =>
    replyOf(
      rows.map((row) => withNoteCut(row, length)),
      length < longest ? [{ code: 'mark_notes_shortened' }] : [],
    );
  return cutTo(Math.max(SHORTEST_NOTE, countThatFits(longest, cutTo)));
}
