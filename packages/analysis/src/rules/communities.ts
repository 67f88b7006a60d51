// The rules `community` and `excluded_communities`, which match whole names.
import { labelKey } from '@ziroom/core';
import { communitiesInTitle } from '@ziroom/list-parser';
import { type Evidence, type RuleOutcome, undecided } from './evidence.ts';

const NUMERALS = '一二三四五六七八九十';
/** The 二 of `二期`, but not of `一二期` or `十二区`. */
const NUMBER_OF_PART = /(?<![一二三四五六七八九十])[一二三四五六七八九十](?=[区期号])/g;

/** Equal for all spellings of one name: `示例花园（一期）` and `示例花园小区1期`. */
export function communityKey(name: string): string {
  return labelKey(name)
    .replace(NUMBER_OF_PART, (numeral) => String(NUMERALS.indexOf(numeral) + 1))
    .replace(/[()[\]【】〔〕·•・.\-"“”]/g, '')
    .replace(/(?<=.)小区/g, '');
}

export function checkCommunity(names: readonly string[], evidence: Evidence): RuleOutcome {
  const wanted = new Set(names.map(communityKey));
  const isWanted = (name: string | undefined): boolean =>
    name !== undefined && wanted.has(communityKey(name));
  const [inTitle, withoutPrefix] = communitiesInTitle(evidence.card.name);
  const onPage = evidence.detail?.community;
  if (isWanted(inTitle) || isWanted(onPage)) {
    return 'pass';
  }
  if (onPage) {
    return 'fail';
  }
  return inTitle === undefined || isWanted(withoutPrefix) ? undecided(evidence) : 'fail';
}

export function checkExcludedCommunities(
  names: readonly string[],
  evidence: Evidence,
): RuleOutcome {
  const inOneOfThem = checkCommunity(names, evidence);
  if (inOneOfThem === 'pass') {
    return 'fail';
  }
  return inOneOfThem === 'fail' ? 'pass' : inOneOfThem;
}
