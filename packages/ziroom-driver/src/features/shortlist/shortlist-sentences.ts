// The summary of a one-call search's reply.

import { bilingual, inChinese, joinSentences, nameInChinese } from '@ziroom/core';
import { sum } from 'es-toolkit';
import type { ResultsReading, Shortfall } from '../../reading/paging/results-reading.ts';
import { describePlaceNote } from '../../reading/searches/search-sentences.ts';
import type { Findings } from './findings.ts';

export const NOTHING_READ_YET = bilingual(
  'No listing has been read yet, which is not the same as no results.',
  '还没有读到任何房源，这不等于没有结果。',
);
export const GO_ON = bilingual(
  'Time ran out: call again with cursor to go on.',
  '时间用完了，还没有读完。',
);

/** As a ranking, `area` is the floor's, and not the filter's district. */
export function rankingInChinese(name = ''): string {
  return name === 'area' ? '面积' : nameInChinese(name);
}

export function describeRanking({ selection, coverage, isBestOfAll }: Findings): string {
  if (!selection.ranking) {
    return bilingual(
      `the site's order: first of ${coverage.cards_read} read`,
      `按网站的顺序，取已读 ${coverage.cards_read} 套里靠前的`,
    );
  }
  return bilingual(
    `${selection.ranking.name}: best of ${isBestOfAll ? 'all' : `${coverage.cards_read} read`}`,
    `按${rankingInChinese(selection.ranking.name)}排，是${isBestOfAll ? '全部房源' : `已读的 ${coverage.cards_read} 套`}里最好的`,
  );
}

/** Pages and listings are counted over all the site searches. */
function describeShortfall(shortfall: Shortfall, readings: readonly ResultsReading[]): string {
  const all = readings.flatMap((reading) => reading.shortfalls);
  switch (shortfall.kind) {
    case 'pages_unread': {
      const withResults = readings.filter((reading) => !reading.first.empty);
      const read = sum(withResults.map((reading) => reading.pagesRead));
      const total = sum(withResults.map((reading) => reading.first.totalPages));
      return bilingual(
        `only ${read} of ${total} pages were read`,
        `${total} 页里只读了 ${read} 页`,
      );
    }
    case 'capped':
      return bilingual(
        `the site shows no more than ${shortfall.pages} pages`,
        `网站最多只显示 ${shortfall.pages} 页`,
      );
    case 'broken_cards': {
      const count = sum(all.map((each) => (each.kind === 'broken_cards' ? each.count : 0)));
      return bilingual(`${count} cards could not be read`, `有 ${count} 张卡片读不出`);
    }
    case 'hidden': {
      const most = sum(all.map((each) => (each.kind === 'hidden' ? each.most : 0)));
      return bilingual(
        `the site's pages hide up to ${most} more`,
        `网站翻页时最多还藏着 ${most} 套`,
      );
    }
    case 'moved':
      return bilingual(
        'the results moved between pages while they were read',
        '读取期间，房源在各页之间挪动过',
      );
    case 'count_differs':
      return bilingual(
        `the site counts ${shortfall.counted} results, but showed ${shortfall.seen}`,
        `网站说有 ${shortfall.counted} 套，却只显示了 ${shortfall.seen} 套`,
      );
  }
}

function describeCoverage({
  selection,
  allFailures,
  unapplied,
  coverage,
  isBestOfAll,
}: Findings): string {
  const { readings } = selection;
  if (coverage.complete) {
    return '';
  }
  if (isBestOfAll) {
    return bilingual(
      'The site has more, which were not read: its own order shows that none beats these.',
      '网站上还有更多房源没有读，但按它的排序，不会有比这些更好的。',
    );
  }
  const reasons = [
    ...allFailures.map(({ code }) =>
      bilingual(`part of the search failed with ${code}`, `部分搜索失败了（${code}）`),
    ),
    ...readings
      .flatMap((reading) => reading.shortfalls)
      .map((each) => describeShortfall(each, readings)),
    ...unapplied
      .filter(({ field_id }) => field_id !== 'sort')
      .map(({ field_id, value }) =>
        bilingual(
          `${field_id} ${value} could not be set`,
          `没能设置${nameInChinese(field_id)}“${value}”`,
        ),
      ),
  ];
  return bilingual(
    `Incomplete: ${[...new Set(reasons)].join('; ')}.`,
    `结果不完整：${[...new Set(reasons)].map(inChinese).join('；')}。`,
  );
}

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

/** What limit would have let something through, if the commute let nothing. */
function adviseOnCommute({ opened, selection, coverage }: Findings): string {
  const noneInReach = opened.notes.find((note) => note.kind === 'none_in_reach');
  if (noneInReach) {
    return describePlaceNote(noneInReach);
  }
  const tooFar = selection.candidates().filter((card) => {
    const verdict = selection.checker.verdictOf(card);
    return verdict.kind === 'fail' && verdict.rule === 'commute';
  });
  const limit = coverage.matched === 0 && selection.commute?.smallestLimitFor(tooFar);
  return limit
    ? bilingual(
        `The nearest of those read would need max_minutes of ${limit}.`,
        `已读的房源里，最近的也需要把通勤时限放宽到 ${limit} 分钟。`,
      )
    : '';
}

export function summarise(findings: Findings): string {
  const { opened, unset, emptiedBy, coverage } = findings;
  const unknown = sum(Object.values(coverage.unknown));
  const placeSetter = opened.isByCommute
    ? bilingual('the stations in reach', '通勤可达的车站')
    : opened.placeField;
  const sentences = [
    describeMatches(findings),
    opened.placeField &&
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
    describeCoverage(findings),
  ];
  return joinSentences(sentences);
}
