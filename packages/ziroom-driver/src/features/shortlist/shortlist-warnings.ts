// The warnings of a one-call search's reply.

import { featureWarnings, rentFit, tagWarnings } from '@ziroom/analysis';
import { bilingual, inChinese, joinBilingual } from '@ziroom/core';
import type { Item } from '@ziroom/detail-parser';
import type { ResultsReading } from '../../reading/paging/results-reading.ts';
import {
  describePlaceNote,
  describeSortProblem,
  KEYWORD_WARNING,
} from '../../reading/searches/search-sentences.ts';
import type { Findings } from './findings.ts';
import { rankingInChinese } from './shortlist-sentences.ts';

function rentWarnings({ best, selection }: Findings): string[] {
  const named = (fit: string, prices: (item: Item) => string): string => {
    const items = best.filter((item) => rentFit(item, selection.rent) === fit);
    const phrases = items.map((item) => {
      const [id, text] = [item.listing_id ?? item.name, prices(item)];
      return bilingual(`${id} (${text})`, `${id}（${inChinese(text)}）`);
    });
    return joinBilingual(phrases, ', ', '、');
  };
  const byPromotion = named('promotion_only', (item) =>
    bilingual(
      `list rent ${item.rent}, promotion ${item.promo_rent}`,
      `标价 ${item.rent}，优惠价 ${item.promo_rent}`,
    ),
  );
  const outside = named('outside', (item) =>
    bilingual(`list rent ${item.rent}`, `标价 ${item.rent}`),
  );
  return [
    byPromotion &&
      bilingual(
        `Only the promotion, which is a best case, fits the rent range for: ${byPromotion}.`,
        `这些房源只有按最理想的优惠价才在租金范围内：${inChinese(byPromotion)}。`,
      ),
    outside &&
      bilingual(
        `The site lists these under the rent range, but their rent is outside it: ${outside}.`,
        `网站把这些房源列在了租金范围内，但它们的租金其实不在范围内：${inChinese(outside)}。`,
      ),
  ].filter(Boolean);
}

function rankingWarnings({ best, selection }: Findings): string[] {
  const { request, ranking } = selection;
  const { sort = 'default' } = request.filters ?? {};
  const unranked = best.filter((item) => ranking && ranking.score(item) === undefined).length;
  const warnings: string[] = [];
  if (request.rank_by && sort !== 'default' && sort !== ranking?.sort) {
    warnings.push(
      bilingual(
        `rank_by decides the order, not filters.sort (${sort}).`,
        `顺序由 --rank-by 决定，--sort ${sort} 没有起作用。`,
      ),
    );
  }
  if (unranked > 0) {
    warnings.push(
      bilingual(
        `The last ${unranked} items cannot be ranked by ${ranking?.name}: their rent is daily or unreadable, or the fact is missing.`,
        `最后 ${unranked} 套无法按${rankingInChinese(ranking?.name)}排名：它们按天计租、租金读不出，或缺少这项信息。`,
      ),
    );
  }
  return warnings;
}

function ruleWarnings({ best, selection }: Findings): string[] {
  const { request, checker, cards } = selection;
  const tagsSeen = cards.flatMap((card) => checker.findingOf(card).tags);
  const findings = best.map((item) => ({
    id: item.listing_id ?? item.name,
    ...checker.findingOf(item),
  }));
  const empty = findings.filter((finding) => finding.noRoommatesYet).map(({ id }) => id);
  const endsEarly = findings.flatMap(({ id, leaseEndsBy }) =>
    leaseEndsBy ? `${id} (${leaseEndsBy})` : [],
  );
  const warnings = [
    ...featureWarnings(request.filters, request.rules),
    ...tagWarnings(request.rules, tagsSeen),
  ];
  if (empty.length > 0) {
    warnings.push(
      bilingual(
        `These have no roommates yet, so anyone may move in: ${empty.join(', ')}.`,
        `这些房源还没有室友，以后住进来的可能是任何人：${empty.join(', ')}。`,
      ),
    );
  }
  if (endsEarly.length > 0) {
    warnings.push(
      bilingual(
        `A lease on these must end by the date given: ${endsEarly.join(', ')}.`,
        `这些房源的租约最晚必须在括号里的日期结束：${endsEarly.join(', ')}。`,
      ),
    );
  }
  return warnings;
}

function readingWarnings(reading: ResultsReading): string[] {
  const block =
    reading.recoveryFailure?.code === 'access_blocked' ? reading.recoveryFailure : undefined;
  const blocked = block
    ? [
        bilingual(
          `The search for hidden listings was stopped. ${block.message}`,
          `找回被藏起的房源时被迫中止。${inChinese(block.message)}`,
        ),
      ]
    : [];
  return [...reading.warnings, ...blocked];
}

export function warningsOf(findings: Findings): string[] {
  const { opened, searches, selection } = findings;
  const sortProblems = searches.flatMap((search) => search.sortProblem ?? []);
  const byKeyword = searches.some((search) => search.page.view.conditions.has('location'));
  const warnings = [
    ...opened.notes.map(describePlaceNote),
    ...(byKeyword ? [KEYWORD_WARNING] : []),
    ...sortProblems.map((problem) =>
      bilingual(
        `The site's sort could not be set. ${describeSortProblem(problem)}`,
        `没能设置网站的排序。${inChinese(describeSortProblem(problem))}`,
      ),
    ),
    ...rankingWarnings(findings),
    ...rentWarnings(findings),
    ...ruleWarnings(findings),
    ...(selection.commute?.warningsFor(selection.candidates()) ?? []),
    ...(selection.fairRents?.warningsFor(findings.best) ?? []),
    ...selection.marks.warnings,
    ...selection.readings.flatMap(readingWarnings),
  ];
  return [...new Set(warnings)];
}
