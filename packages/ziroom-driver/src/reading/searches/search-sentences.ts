// The sentences for what went differently in setting up a search. Search and watches share them.
import { describeEmptyReach } from '@ziroom/analysis';
import {
  bilingual,
  describeConditions,
  inChinese,
  joinBilingual,
  nameInChinese,
} from '@ziroom/core';
import type { UnsetValue } from './apply-conditions.ts';
import type { PlaceNote } from './open-places.ts';
import type { Spelling } from './spellings.ts';

export function describeUnsetValue(unset: UnsetValue): string {
  const { fieldId, value } = unset;
  switch (unset.kind) {
    case 'no_such_field':
      return bilingual(
        `This page has no field ${fieldId}; options lists those it has. Some appear only with a certain rental_type.`,
        `页面上没有${nameInChinese(fieldId)}这一项。有些筛选项要先选合租或整租才会出现。`,
      );
    case 'no_such_option':
      return unset.isAmbiguous
        ? bilingual(
            `${JSON.stringify(value)} could mean several options of ${fieldId}. Name one of: ${unset.options.join(', ')}.`,
            `“${value}”对得上${nameInChinese(fieldId)}里的多个选项，请从中选一个：${unset.options.join(', ')}。`,
          )
        : bilingual(
            `${fieldId} does not offer ${JSON.stringify(value)} here. Pick from options.`,
            `这里的${nameInChinese(fieldId)}没有“${value}”这个选项。`,
          );
    case 'url_part_ignored':
      return bilingual(
        'The page shows no sign of this part of the URL. State the condition in filters instead.',
        '页面上看不出网址里这一部分起了作用。请直接把它写成筛选条件。',
      );
    case 'not_retained':
      return bilingual(
        `Setting ${fieldId} failed at ${describeConditions(unset.failedAt)}: the site did not keep it.`,
        `设置${nameInChinese(fieldId)}时，网站没有保留 ${describeConditions(unset.failedAt)}。`,
      );
  }
}

function describeSpelling({ fieldId, typed, heldBy, values }: Spelling): string {
  const field = heldBy === fieldId ? '' : `${heldBy} `;
  return bilingual(
    `${fieldId} ${JSON.stringify(typed)} was read as ${field}${values.join(' and ')}.`,
    `${nameInChinese(fieldId)}“${typed}”已按${nameInChinese(heldBy)} ${values.join('、')} 理解。`,
  );
}

const MOST_NAMES = 8;

function someOf(names: readonly string[]): string {
  const shown = joinBilingual(names.slice(0, MOST_NAMES), ', ', '、');
  const more = names.length - MOST_NAMES;
  return more > 0
    ? bilingual(`${shown} and ${more} more`, `${inChinese(shown)}等 ${names.length} 个`)
    : shown;
}

export function describePlaceNote(note: PlaceNote): string {
  const { placeField } = note;
  switch (note.kind) {
    case 'none_in_reach':
      return describeEmptyReach(note.reach);
    case 'not_offered':
      return bilingual(
        `These stations are in reach, but the site's menu does not list them: ${someOf(note.names)}.`,
        `这些车站在通勤范围内，但网站的菜单里没有：${inChinese(someOf(note.names))}。`,
      );
    case 'not_in_network':
      return bilingual(
        `The metro data lacks these stations, so their listings are not watched: ${note.names.join(', ')}.`,
        `地铁数据里没有这些车站，所以不会关注那里的房源：${note.names.join(', ')}。`,
      );
    case 'no_results':
      return bilingual(
        `${placeField} was tried too, but it gave no results.`,
        `也按${nameInChinese(placeField)}试过，但没有结果。`,
      );
    case 'failed':
      return bilingual(
        `${placeField} was tried too, but it failed with ${note.failure.code}.`,
        `也按${nameInChinese(placeField)}试过，但失败了（${note.failure.code}）。`,
      );
    case 'not_set':
      return bilingual(
        `${placeField} was tried too, but it could not be set (${note.unset && describeUnsetValue(note.unset)}).`,
        `也按${nameInChinese(placeField)}试过，但没能设置。${note.unset ? inChinese(describeUnsetValue(note.unset)) : ''}`,
      );
    case 'not_used':
      return bilingual(
        `${placeField} was not used: location, area and metro exclude one another, and ${note.servedBy} had results. Search for it in a call of its own.`,
        `没有用到${nameInChinese(placeField)}：关键词、区域和地铁只能选一种，而按${nameInChinese(note.servedBy)}已经有结果了。请另外单独搜一次。`,
      );
    case 'searched_as_keyword':
      return bilingual(
        `${JSON.stringify(note.name)} was not found under ${placeField}, so it was searched as a keyword. Name it as parent/child for the exact filter.`,
        `${nameInChinese(placeField)}里找不到“${note.name}”，所以把它当作关键词搜索了。想精确筛选，请写成“上级/下级”，例如 海淀/西二旗。`,
      );
    case 'read_as':
      return describeSpelling(note);
    case 'perhaps_partial':
      return bilingual(
        `${JSON.stringify(note.name)} was not looked for in every district. If it reaches into another, add that part as district/name.`,
        `没有在每个区里都找过“${note.name}”。如果它还跨到别的区，请把那部分按“区/商圈”补上。`,
      );
  }
}

export const KEYWORD_WARNING = bilingual(
  'The site matches keywords fuzzily, so nearness to the keyword is not verified.',
  '网站对关键词是模糊匹配的，无法核实房源是否真在附近。',
);
