// Puts placeholders in the place of what a page tells of the people who live in the flat.
import { GENDER } from '@ziroom/detail-parser';
import * as html from '@ziroom/detail-parser/html';

/** A vacant room has a drawn price, and tells of nobody. */
const OCCUPIED_ROOM =
  ':is(#meetinfo, .rent_list) li:is(.rented, :not(.rent, :has([style*="background-position"])))';
const STAR_SIGN = /(?:白羊|牡羊|金牛|双子|巨蟹|狮子|处女|天秤|天平|天蝎|射手|[摩魔]羯|水瓶|双鱼)座/;
const ROOM_NAME = /^\d+卧$/;
/** In characters. More text than this around a star sign is not one person's line. */
const LONGEST_LINE = 40;

/** The reader takes each for what it stands for, so a saved page reads as the real one did. */
function placeholderFor(word: string): string {
  if (GENDER.test(word) || ROOM_NAME.test(word)) {
    return word;
  }
  if (STAR_SIGN.test(word)) {
    return '某某座';
  }
  return word.includes('入住') ? '[stay]' : '[job]';
}

function replaceWords(element: html.Element): void {
  const className = html.attribute(element, 'class');
  element.attribs = className ? { class: className } : {};
  for (const node of element.children) {
    if ('data' in node) {
      node.data = node.data.replace(/\S+/g, placeholderFor);
    }
  }
  html.childrenOf(element).forEach(replaceWords);
}

/** A page is saved when the markup has changed, so a roommate is also known by a star sign. */
function linesWithStarSign(element: html.Element): html.Element[] {
  const words = html.text(element);
  if (!STAR_SIGN.test(words)) {
    return [];
  }
  return words.length <= LONGEST_LINE
    ? [element]
    : html.childrenOf(element).flatMap(linesWithStarSign);
}

/** Edits the tree in place. Only the room's name and the gender stay. */
export function scrubRoommates(root: html.Element): void {
  html.all(root, OCCUPIED_ROOM).forEach(replaceWords);
  linesWithStarSign(root).forEach(replaceWords);
}
