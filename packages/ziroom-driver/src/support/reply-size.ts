/** MCP clients cut a reply at about 25,000 characters, so by default none passes this. */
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
