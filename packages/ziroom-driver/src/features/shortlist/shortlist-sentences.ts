// The summary of a one-call search's reply.

import { bilingual, inChinese, joinSentences, nameInChinese } from '@ziroom/core';
import { sum } from 'es-toolkit';
import { describeAge } from '../../inventory/inventory-sentences.ts';
import { describePlaceNote } from '../../reading/searches/search-sentences.ts';
import type { Findings } from './findings.ts';
import { describeLoadsLeft, describeUnproven, GO_ON } from './unproven-sentences.ts';

export function describeNothingYet(): string {
  const nothingYet = bilingual(
    'Not proven yet: time ran out before any listing was read, which is not the same as no results.',
    '结果还不完整：时间用完时还没有读到房源，这不等于没有结果。',
  );
  return joinSentences([nothingYet, GO_ON]);
}

export function describeCursorAfterBlock(loadsLeft: number, cursor: string): string {
  const goOn = bilingual(
    `What was read is kept: go on with cursor "${cursor}".`,
    '已经读到的会保留，再搜一次会接着读。',
  );
  return joinSentences([describeLoadsLeft(loadsLeft), goOn]);
}

/** As a ranking, `area` is the floor's, and not the filter's district. */
export function rankingInChinese(name = ''): string {
  return name === 'area' ? '面积' : nameInChinese(name);
}

export function describeRanking({ contest, coverage }: Findings): string {
  const { name } = contest.terms.ranking;
  const { proven, cards_read } = coverage;
  return bilingual(
    `${name}: best of ${proven ? 'all' : `${cards_read} read`}`,
    `按${rankingInChinese(name)}排，是${proven ? '全部房源' : `已读的 ${cards_read} 套`}里最好的`,
  );
}

const REST_IS_NO_BETTER = bilingual(
  'The site has more, which were not read: none of them can beat these.',
  '网站上还有更多房源没有读，但不会有比这些更好的。',
);

function describeMatches(findings: Findings): string {
  const { unset, coverage, best } = findings;
  if (unset.length > 0) {
    return bilingual(
      `The search as asked could not be made, which is not the same as no results: see unapplied. partial_matches ignores ${unset.join(', ')}.`,
      `没能按你的条件搜索，这不等于没有结果。没设上的是：${unset.map(nameInChinese).join('、')}。`,
    );
  }
  const items =
    best.length > 0
      ? bilingual(
          `; items has ${best.length} (${describeRanking(findings)})`,
          `，列出其中 ${best.length} 套（${inChinese(describeRanking(findings))}）`,
        )
      : '';
  return bilingual(
    `${coverage.matched} of the ${coverage.cards_read} cards read match${items}.`,
    `读了 ${coverage.cards_read} 套，有 ${coverage.matched} 套符合条件${inChinese(items)}。`,
  );
}

function adviseOnCommute({ found, minutesThatWouldDo: limit }: Findings): string {
  const noneInReach = found.notes.find((note) => note.kind === 'none_in_reach');
  if (noneInReach) {
    return describePlaceNote(noneInReach);
  }
  return limit
    ? bilingual(
        `With max_minutes of ${limit}, at least one would match.`,
        `把通勤时限放宽到 ${limit} 分钟，至少会有一套符合。`,
      )
    : '';
}

export function summarise(findings: Findings, hasCursor: boolean): string {
  const { found, unset, emptiedBy, coverage } = findings;
  const unknown = sum(Object.values(coverage.unknown));
  const placeSetter = found.isByCommute
    ? bilingual('the stations in reach', '通勤可达的车站')
    : found.placeField;
  const sentences = [
    !coverage.proven && unset.length === 0 && describeUnproven(findings, hasCursor),
    describeMatches(findings),
    found.placeField &&
      unset.length === 0 &&
      bilingual(
        `The place was set by ${placeSetter}.`,
        `范围是按${nameInChinese(placeSetter)}确定的。`,
      ),
    emptiedBy &&
      bilingual(
        `${emptiedBy.field_id} took the results to zero; nothing was relaxed.`,
        `加上${nameInChinese(emptiedBy.field_id)}这个条件后就没有结果了；没有替你放宽任何条件。`,
      ),
    adviseOnCommute(findings),
    coverage.removed.rejected &&
      bilingual(
        `${coverage.removed.rejected} that were marked rejected are left out.`,
        `已略去 ${coverage.removed.rejected} 套你排除过的房源。`,
      ),
    unknown > 0 &&
      bilingual(
        `${unknown} more lack a fact that a rule needs, and are left out.`,
        `另有 ${unknown} 套缺少判断所需的信息，没有列入。`,
      ),
    coverage.proven && !coverage.complete && REST_IS_NO_BETTER,
    ...describeAge(findings.visit),
  ];
  return joinSentences(sentences);
}
