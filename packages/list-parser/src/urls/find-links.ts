// Finds links and ids in text as people paste it: over http, with no scheme, or in share text.

/** A host with any scheme, port and path, such as wh.ziroom.com/x/1.html. */
const LINK = /(?<![\w.@:%/-])(?:[a-z]+:\/\/|\/\/)?[\w.@:%-]+\.[a-z]{2,}(?::\d+)?(?:[/?#\\]\S*)?/gi;
/** Punctuation that ends a link, and the colon after a Chinese word, as in 链接:wh.ziroom.com. */
const SEPARATORS = /[，。；！、【】《》「」“”"<>]|(?<=\p{sc=Han})[:：]/gu;
/** The comma in wh.ziroom.com/x/1.html,wh.ziroom.com/x/2.html. Other commas may be a link's own. */
const SEPARATOR_BEFORE_HOST = /[,;](?=(?:\w+\.)?ziroom\.com\/)/gi;
/** The words that people put before an id, as in 房源编号：745530151. */
const ID_LABEL = /(?:自如)?(?:房源|房间)?(?:编号|id|inv_?no)|房源号?/gi;
/** An id, alone or as the end of a link. A shorter number is more likely a rent. */
const BARE_ID = /^(?:\/?x\/)?(?<id>\d{6,})(?:\.html)?\.?$/i;

function normalise(pasted: string): string {
  return pasted
    .replace(SEPARATORS, ' ')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '');
}

function parseWebLink(link: string): URL | undefined {
  // A closing bracket is the sentence's, unless the link opened one.
  const trailingPunctuation = link.includes('(') ? /[.,;!\]]+$/ : /[.,;!)\]]+$/;
  const trimmed = link.replace(trailingPunctuation, '');
  const hasScheme = /^[a-z]+:\/\//i.test(trimmed);
  const url = URL.parse(hasScheme ? trimmed : `https://${trimmed.replace(/^\/\//, '')}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.port) {
    return undefined;
  }
  return url;
}

export function findLinks(pasted: string): URL[] {
  const text = normalise(pasted)
    .replaceAll('&amp;', '&')
    .replace(SEPARATOR_BEFORE_HOST, ' ')
    // A link may follow straight on a word or on another link. One in a query is part of it.
    .replace(/(?<![=/])https?:\/\//gi, ' $&');
  const links = text.match(LINK) ?? [];
  return links.flatMap((link) => parseWebLink(link) ?? []);
}

/** The ids in a text that holds nothing else. A number in a sentence could be anything. */
export function findBareIds(pasted: string): string[] {
  const words = normalise(pasted)
    .replace(ID_LABEL, ' ')
    .split(/[\s,;:=#']+/)
    .filter(Boolean);
  const ids = words.flatMap((word) => BARE_ID.exec(word)?.groups?.id ?? []);
  return ids.length === words.length ? ids : [];
}

/** Whether the text holds the 编号 that a listing's page shows, such as SHZRGY081812345_01. */
export function holdsHouseCode(pasted: string): boolean {
  return /\b[a-z]{2,}\d{6,}/i.test(normalise(pasted));
}
