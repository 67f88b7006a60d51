// Workplaces with their limits and modes, as one text: `西二旗:30:骑车` or `西二旗 30分钟，国贸 45`.
import { tidy } from '../labels.ts';
import { MODE_WORD } from './choices.ts';
import { holdsLink } from './lists.ts';

/** An entry of `commute`, with its values as typed. `to` may still name several places. */
export interface TypedCommute {
  readonly to: string;
  readonly max_minutes?: string;
  readonly mode?: string;
}

const NUMBER = String.raw`(?:\d+(?:\.\d+)?|[一二两三四五六七八九十]+)`;
const HOURS = `(?:${NUMBER} ?个?半?|半个?) ?(?:小时|钟头|hours?|h)半?`;
const MINUTES = `${NUMBER} ?(?:分钟?|minutes?|mins?)`;
const DURATION = String.raw`(?:最多|不超过|大约|(?<=[ ,:])约)?(?:${HOURS}(?:${MINUTES}|\d\d)?|${MINUTES})(?:[以之]?内|以下|左右)?`;
const WHOLE_NUMBER = String.raw`\d{1,3}(?:[以之]?内|左右)?`;
const GAP = '[ ,:]*';
const END = '(?=$|[ ,;、|])';

/** In `116.4,40` and `北京 13 号线` the number is part of the place. */
const AFTER_COMMA_OR_SPACE = String.raw`(?<!(?:^|[^\d.])(?:[7-9]\d|1[0-3]\d)(?:\.\d+)?|^\d+|[ ,])[ ,]+(?=${WHOLE_NUMBER}(?! ?[\d.号线期层楼弄]|,\d+\.))`;
/** A number after a colon, but for a coordinate, is meant as minutes, and is refused if it is not. */
const ANY_NUMBER = String.raw`(?<=: ?)(?!\d{2,3}\.\d\d)-?\d[^ ,:;、|]*?|(?<=: ?)[一二两三四五六七八九十]+`;
const ANY_MODE = '(?<=: ?)[^ ,:;、|]+';

const LIMIT = new RegExp(
  [
    `(?:${GAP}(?<modeBefore>${MODE_WORD})${GAP}| ?: ?|${AFTER_COMMA_OR_SPACE}|${GAP}(?<![\\d.-])(?=${DURATION}))`,
    `(?<minutes>${DURATION}|${WHOLE_NUMBER}|${ANY_NUMBER})`,
    `(?:${GAP}(?<mode>${MODE_WORD}|${ANY_MODE}))?${END}`,
    `|[ ,:]+(?<modeAlone>${MODE_WORD})(?=$|[,;、|])`,
    '| ?:$',
  ].join(''),
  'gi',
);

/** The 21 of `营业至21:30`, or of `10:00-21:30`. */
const HOUR_IN_PROSE = String.raw`(?<![!-~])(?:\d\d?:\d\d[-~])?\d\d?`;

/** A link and its share text have commas, colons and numbers of their own. */
const LIMIT_BESIDE_LINK = new RegExp(
  [
    String.raw`(?:(?<!${HOUR_IN_PROSE})[:：]|[\s,，]+(?=${DURATION}$)|(?<=:\/\/\S+)\s+)`,
    `(?<minutes>${DURATION}|${WHOLE_NUMBER})`,
    String.raw`(?:[\s:：,，]+(?<mode>${MODE_WORD}|(?<=[:：])[^\s:：]+$))?(?=$|[\s,，;；、])`,
    `|[:：](?<modeAlone>${MODE_WORD})$`,
  ].join(''),
  'gi',
);

function withoutSeparators(place: string): string {
  return place.replace(/^[\s,，;；、|]+|[\s,，;；、|]+$/g, '');
}

function cutAtLimits(text: string, limit: RegExp): TypedCommute[] {
  const commutes: TypedCommute[] = [];
  let start = 0;
  for (const { 0: found, index, groups = {} } of text.matchAll(limit)) {
    const mode = groups.mode ?? groups.modeBefore ?? groups.modeAlone;
    commutes.push({
      to: withoutSeparators(text.slice(start, index)),
      ...(groups.minutes && { max_minutes: groups.minutes }),
      ...(mode && { mode }),
    });
    start = index + found.length;
  }
  const rest = withoutSeparators(text.slice(start));
  return rest || commutes.length === 0 ? [...commutes, { to: rest }] : commutes;
}

/** Longer text is no list of workplaces, and is left for validation to refuse. */
const LONGEST_COMMUTES = 4000;

/** One entry for each limit in the text, and one for any place after the last. */
export function readCommuteText(text: string): TypedCommute[] {
  if (text.length > LONGEST_COMMUTES) {
    return [{ to: text }];
  }
  return holdsLink(text)
    ? cutAtLimits(text.trim(), LIMIT_BESIDE_LINK)
    : cutAtLimits(tidy(text.trim().replace(/[\r\n]+/g, ';')), LIMIT);
}
