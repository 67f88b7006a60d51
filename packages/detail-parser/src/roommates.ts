import { all, attribute, type Element, is, one, outermost, text, webUrl } from './html.ts';
import { type Draft, drawnPrice, PriceReader, spritesOf } from './price.ts';
import { present, type Roommate } from './schemas.ts';
import { periodIn } from './units.ts';
import { areaIn, orientationIn } from './wording.ts';

/** The spans carry no labels and some go missing, so each is known by what it says. */
function occupant(words: readonly string[]): Partial<Roommate> {
  const gender = words.find((word) => /^[男女][生性士]?$/.test(word));
  const star_sign = words.find((word) => /^..座$/.test(word));
  return { gender: gender?.[0], star_sign, job: words.findLast((word) => word !== gender && word !== star_sign) };
}

function vacancy(room: Element, words: readonly string[], base: string): Partial<Roommate> {
  const link = webUrl(attribute(one(room, 'a[href*="/x/"]'), 'href'), base);
  const tags = words.filter((word) => !areaIn(word) && !orientationIn(word) && !/^[￥¥/]/.test(word));
  return {
    url: link && `https://${link.hostname}${link.pathname}`,
    area: words.map(areaIn).find(Boolean),
    orientation: words.map(orientationIn).find(Boolean),
    tags: tags.length > 0 ? tags : undefined,
  };
}

/** The other rooms of a shared flat; nothing where the page has no such section. */
export function draftRoommates(root: Element, base: string): Draft<{ roommates?: Roommate[]; warnings: string[] }> {
  const rooms = outermost(one(root, '#meetinfo .rent_list') ?? one(root, '.rent_list'), 'li').map((room) => {
    const words = all(room, 'span:not(.housename, .time, :has(span))')
      .map((span) => text(span))
      .filter(Boolean);
    const price = is(room, '.rented') ? undefined : drawnPrice(room, 'vacantRoom', base);
    const period = periodIn(text(room)) ?? '月';
    const occupied = !is(room, '.rent') && !price;
    const facts = occupied ? { stay: text(one(room, '.time')), ...occupant(words) } : vacancy(room, words, base);
    return { roommate: { room: text(one(room, '.housename')), occupied, ...facts }, price, period };
  });
  return {
    spriteUrls: spritesOf(rooms.map(({ price }) => price)),
    finish(sprites) {
      const prices = new PriceReader(sprites);
      const roommates = rooms.map(({ roommate, price, period }) => {
        const what = `${roommate.room || '空房间'}的租金`;
        // A vacant room's rent has no unit beside it, so only a monthly one can be given.
        if (price && period !== '月') {
          return present({ ...roommate, rent: prices.miss(what, `计价单位是“${period}”，不是月租`) });
        }
        return present({ ...roommate, rent: prices.read(price, what) });
      });
      return { roommates: roommates.length > 0 ? roommates : undefined, warnings: prices.warnings() };
    },
  };
}
