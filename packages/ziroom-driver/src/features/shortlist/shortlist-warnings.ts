// The warnings of a one-call search's reply.

import { featureWarnings, rentFit, tagsShownBy, tagWarnings } from '@ziroom/analysis';
import type { Item } from '@ziroom/core';
import { hasNoRoommatesYet } from '@ziroom/detail-parser';
import { compact } from 'es-toolkit';
import { appraisalNotes } from '../../inventory/appraise.ts';
import type { Note } from '../../messages/index.ts';
import type { Findings } from './findings.ts';
import { homeOf } from './search-contest.ts';

function idOf({ listing_id, name }: Item): string {
  return listing_id ?? name;
}

function rentWarnings({ best, found }: Findings): Note[] {
  const roomsThatFit = (fit: ReturnType<typeof rentFit>) =>
    best
      .filter((item) => rentFit(item, found.rent) === fit)
      .map((item) => ({ id: idOf(item), rent: item.rent, promotion: item.promo_rent }));
  const byPromotion = roomsThatFit('promotion_only');
  const outside = roomsThatFit('outside');
  return compact<Note | false>([
    byPromotion.length > 0 && { code: 'only_promotion_fits', rooms: byPromotion },
    outside.length > 0 && { code: 'rent_outside_range', rooms: outside },
  ]);
}

function rankingWarnings({ best, request, contest, order }: Findings): Note[] {
  const { ranking } = contest.terms;
  const { sort = 'default' } = request.filters ?? {};
  const isOverruled = request.rank_by !== undefined && sort !== 'default' && sort !== ranking.sort;
  const count = best.filter((item) => ranking.score(item) === undefined).length;
  return compact<Note | false>([
    isOverruled && { code: 'sort_overruled', sort },
    count > 0 && { code: 'last_items_unranked', count, order },
  ]);
}

function ruleWarnings({ best, request, contest, read }: Findings): Note[] {
  const { judge } = contest.terms;
  const { rules } = judge.criteria;
  const detailOf = (card: Item) => judge.detailThatDecided(card, read.detailOf(card));
  const namesTags = Boolean(rules.required_tags?.length || rules.excluded_tags?.length);
  const homes = namesTags ? read.cards.flatMap((card) => [card, detailOf(card) ?? card]) : [];
  const tagsSeen = homes.flatMap(tagsShownBy);
  const lacksRoommates = (card: Item): boolean => {
    const detail = detailOf(card);
    return rules.roommate_gender !== undefined && detail !== undefined && hasNoRoommatesYet(detail);
  };
  const empty = best.filter(lacksRoommates).map(idOf);
  const holdsOthersToTotal =
    rules.max_monthly_total !== undefined && (rules.min_vacant_rooms ?? 1) > 1;
  return compact<Note | false>([
    ...featureWarnings(request.filters, request.rules),
    ...tagWarnings(request.rules, tagsSeen),
    empty.length > 0 && { code: 'no_roommates_yet', ids: empty },
    holdsOthersToTotal && { code: 'other_rooms_fee_estimated' },
  ]);
}

function adviceWarnings({ picked, relaxed, coverage }: Findings): Note[] {
  const picks = picked?.picks.length ?? Infinity;
  return compact<Note | false | undefined>([
    picked?.upTo !== undefined && { code: 'picks_from_cheapest_part', upTo: picked.upTo },
    coverage.proven && picks < Math.min(3, coverage.matched) && { code: 'few_picks_beat_the_rest' },
    relaxed &&
      !relaxed.triedAll && { code: 'relaxations_not_all_tried', cause: relaxed.failure?.note },
  ]);
}

function pageWarnings({ read }: Findings): Note[] {
  const pages = [...new Set(read.rooms.map(({ page }) => page))];
  return pages.flatMap(({ caveats, problems }) => [...caveats, ...problems]);
}

export function warningsOf(findings: Findings): Note[] {
  const { found, query, read, entrants, best, commute, fairRents, marks } = findings;
  const byKeyword = query.scopes.some(({ fields }) => fields.location);
  const candidates = entrants.filter(({ judgement }) => judgement.kind !== 'fail');
  return compact<Note | false>([
    ...findings.ruleNotes,
    ...found.notes,
    byKeyword && { code: 'keyword_is_fuzzy' },
    read.coverage.wasUnsorted && { code: 'site_sort_not_set' },
    ...adviceWarnings(findings),
    ...rankingWarnings(findings),
    ...rentWarnings(findings),
    ...ruleWarnings(findings),
    ...(commute?.warningsFor(candidates.map(({ card }) => homeOf(findings, card))) ?? []),
    ...appraisalNotes(best.flatMap(({ url }) => fairRents?.byUrl.get(url) ?? [])),
    ...marks.warnings,
    ...pageWarnings(findings),
  ]);
}
