// Shortens a search's reply until an MCP client will show all of it.
import { DEFAULT_LIMIT, type Shortlist } from '../../api/shortlist.ts';
import type { Note, Say } from '../../messages/index.ts';
import { countThatFits, fitsInReply } from '../../support/reply-size.ts';
import type { Findings } from './findings.ts';
import { shortlistFrom } from './shortlist-reply.ts';

/** How much of each list a reply that is too long keeps. They are cut before any room is. */
const KEPT = { search_urls: 3, warnings: 20, options: 10 };

/** A reply with no rooms would otherwise be mostly addresses. */
const KEPT_IF_EMPTY = { ...KEPT, warnings: Infinity, options: Infinity };

function withShortLists(reply: Shortlist, most: typeof KEPT, say: Say): Shortlist {
  const cuts: Note[] = [];
  const shorten = (list: keyof typeof KEPT, entries: string[]): string[] => {
    const [kept, total] = [most[list], entries.length];
    if (total > kept) {
      cuts.push({ code: 'shortlist_list_cut', list, kept, total, limit: DEFAULT_LIMIT });
    }
    return entries.slice(0, kept);
  };
  const search_urls = shorten('search_urls', reply.search_urls);
  const unapplied = reply.unapplied.map((entry) => ({
    ...entry,
    options: shorten('options', entry.options),
  }));
  const warnings = shorten('warnings', reply.warnings);
  return { ...reply, search_urls, unapplied, warnings: [...warnings, ...new Set(cuts.map(say))] };
}

/** The reply is worded anew for the rooms that stay, so its summary and warnings are of those. */
export function fittedShortlistFrom(
  findings: Findings,
  cursor: string | undefined,
  say: Say,
): Shortlist {
  const whole = shortlistFrom(findings, cursor, say);
  const usual = whole.items.length > 0 ? whole : withShortLists(whole, KEPT_IF_EMPTY, say);
  if (fitsInReply(usual)) {
    return usual;
  }
  const { best } = findings;
  const replyOf = (count: number): Shortlist => {
    const fewer = shortlistFrom({ ...findings, best: best.slice(0, count) }, cursor, say);
    const reply = withShortLists(fewer, KEPT, say);
    const left = best.length - count;
    const cut = say({ code: 'shortlist_items_cut', left, limit: DEFAULT_LIMIT });
    return left > 0 ? { ...reply, warnings: [cut, ...reply.warnings] } : reply;
  };
  return replyOf(countThatFits(best.length, replyOf));
}
