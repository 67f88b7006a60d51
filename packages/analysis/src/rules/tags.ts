// The rules `required_tags` and `excluded_tags`. A fact that the page states counts as a tag.
import { type Item, type Listing, labelMeaning } from '@ziroom/core';
import type { Evidence, RuleOutcome } from './evidence.ts';

type Presence = 'present' | 'absent' | 'unknown' | 'needs_detail';

/** Tags for the yes and the no of a fact. */
const FACT_TAGS = [
  ['elevator', '有电梯', '无电梯'],
  ['own_bathroom', '独立卫生间', '无独立卫生间'],
  ['own_balcony', '独立阳台', '无独立阳台'],
  ['pets_allowed', '可养宠物', '不可养宠物'],
] as const;

/** These are never tags, so a page without its list of facilities says nothing of them. */
const FACILITY = /^(?:.*(?:空调|机|灶|器|柜|桌子?|椅子?)|冰箱|微波炉|浴霸|沙发|床垫?|书架|电视)$/;

function factsAsTags(home: Partial<Listing>): string[] {
  const answers = FACT_TAGS.flatMap(([fact, yes, no]) => {
    if (home[fact] === undefined) {
      return [];
    }
    return home[fact] ? yes : no;
  });
  const hasTwoBathrooms = /[2-9两二]卫/.test(home.layout ?? '');
  const others = [home.heating, home.lock, hasTwoBathrooms ? '双卫生间' : undefined];
  return [...answers, ...(home.facilities ?? []), ...others.filter((tag) => tag !== undefined)];
}

/** `中央空调` is a 空调, and `可短签2-4个月` is 可短签. */
function broaderTag(tag: string): string[] {
  const found = /^(?<lease>可短签|最多签至).|.(?<facility>空调|洗衣机|冰箱|热水器|燃气灶)$/.exec(
    tag,
  );
  const broader = found?.groups?.lease ?? found?.groups?.facility;
  return broader ? [broader] : [];
}

/** Everything of a card or a listing that a tag rule can match. */
export function tagsShownBy(home: Item | Listing): string[] {
  const tags = [...home.tags, ...factsAsTags(home)];
  return [...new Set([...tags, ...tags.flatMap(broaderTag)])];
}

/** Whether the page has the part that would show this feature. */
function wouldShow(key: string, detail: Listing): boolean {
  const fact = FACT_TAGS.find(
    ([, yes, no]) => key === labelMeaning(yes) || key === labelMeaning(no),
  )?.[0];
  if (fact && detail[fact] !== undefined) {
    return true;
  }
  if (fact === 'elevator') {
    return false;
  }
  return FACILITY.test(key) ? detail.facilities !== undefined : detail.tags.length > 0;
}

/** A card shows only some tags, so only a detail page proves one to be absent. */
function presenceOf(tag: string, { card, detail }: Evidence): Presence {
  const key = labelMeaning(tag);
  const shown = [...tagsShownBy(card), ...(detail ? tagsShownBy(detail) : [])];
  if (shown.some((other) => labelMeaning(other) === key)) {
    return 'present';
  }
  if (!detail) {
    return 'needs_detail';
  }
  return wouldShow(key, detail) ? 'absent' : 'unknown';
}

function checkTags(tags: readonly string[], failing: Presence, evidence: Evidence): RuleOutcome {
  const presences = tags.map((tag) => presenceOf(tag, evidence));
  if (presences.includes(failing)) {
    return 'fail';
  }
  return presences.find((found) => found === 'unknown' || found === 'needs_detail') ?? 'pass';
}

export function checkRequiredTags(required: readonly string[], evidence: Evidence): RuleOutcome {
  return checkTags(required, 'absent', evidence);
}

export function checkExcludedTags(excluded: readonly string[], evidence: Evidence): RuleOutcome {
  return checkTags(excluded, 'present', evidence);
}
