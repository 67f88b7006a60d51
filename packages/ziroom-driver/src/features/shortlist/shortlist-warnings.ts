// The warnings of a one-call search's reply.

import { caveatsOf, featureWarnings, rentFit, tagsShownBy, tagWarnings } from '@ziroom/analysis';
import { bilingual, type Item, inChinese, joinBilingual } from '@ziroom/core';
import { describeCardWarning, describeCaveat } from '@ziroom/list-parser';
import { describeAppraisals } from '../../inventory/appraise.ts';
import { describePlaceNote, KEYWORD_WARNING } from '../../reading/searches/search-sentences.ts';
import type { Findings } from './findings.ts';
import { rankingInChinese } from './shortlist-sentences.ts';

function rentWarnings({ best, found }: Findings): string[] {
  const named = (fit: string, prices: (item: Item) => string): string => {
    const items = best.filter((item) => rentFit(item, found.rent) === fit);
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

function rankingWarnings({ best, request, contest }: Findings): string[] {
  const { ranking } = contest.terms;
  const { sort = 'default' } = request.filters ?? {};
  const unranked = best.filter((item) => ranking.score(item) === undefined).length;
  const warnings: string[] = [];
  if (request.rank_by && sort !== 'default' && sort !== ranking.sort) {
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
        `The last ${unranked} items cannot be ranked by ${ranking.name}: their rent is daily or unreadable, or the fact is missing.`,
        `最后 ${unranked} 套无法按${rankingInChinese(ranking.name)}排名：它们按天计租、租金读不出，或缺少这项信息。`,
      ),
    );
  }
  return warnings;
}

function ruleWarnings({ best, request, contest, read }: Findings): string[] {
  const { judge } = contest.terms;
  const { rules } = judge.criteria;
  const detailOf = (card: Item) => judge.detailThatDecided(card, read.detailOf(card));
  const namesTags = Boolean(rules.required_tags?.length || rules.excluded_tags?.length);
  const homes = namesTags ? read.cards.flatMap((card) => [card, detailOf(card) ?? card]) : [];
  const tagsSeen = homes.flatMap(tagsShownBy);
  const findings = best.map((item) => ({
    id: item.listing_id ?? item.name,
    ...caveatsOf(rules, item, detailOf(item), judge.criteria),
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

const UNSORTED = bilingual(
  "The site's sort could not be set, so more pages had to be read.",
  '没能设置网站的排序，所以多读了一些页面。',
);

function pageWarnings({ read }: Findings): string[] {
  const pages = [...new Set(read.rooms.map(({ page }) => page))];
  return pages.flatMap(({ caveats, problems }) => [
    ...caveats.map(describeCaveat),
    ...problems.map(describeCardWarning),
  ]);
}

export function warningsOf(findings: Findings): string[] {
  const { found, query, read, entrants, best, commute, fairRents, marks } = findings;
  const byKeyword = query.scopes.some(({ fields }) => fields.location);
  const candidates = entrants.filter(({ judgement }) => judgement.kind !== 'fail');
  const warnings = [
    ...found.notes.map(describePlaceNote),
    ...(byKeyword ? [KEYWORD_WARNING] : []),
    ...(read.coverage.wasUnsorted ? [UNSORTED] : []),
    ...rankingWarnings(findings),
    ...rentWarnings(findings),
    ...ruleWarnings(findings),
    ...(commute?.warningsFor(candidates.map(({ card }) => card)) ?? []),
    ...describeAppraisals(best.flatMap(({ url }) => fairRents?.byUrl.get(url) ?? [])),
    ...marks.warnings,
    ...pageWarnings(findings),
  ];
  return [...new Set(warnings)];
}
