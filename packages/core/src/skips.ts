// The changes that are not made, each with the sentence that tells the caller what to do next.
import { z } from 'zod';
import { bilingual } from './bilingual.ts';
import { nameInChinese } from './chinese-names.ts';
import type { Command } from './commands.ts';
import { describeConditions, describeValue, valuesOf } from './conditions.ts';
import { type Field, type FilterPanel, findField, optionValues } from './filter-panel.ts';
import { nearest } from './labels.ts';
import type { GoalMissed } from './moves.ts';

export const skipReasonSchema = z.enum([
  'location_mode_conflict',
  'option_not_available',
  'already_applied',
  'page_did_not_retain_option',
  'page_did_not_retain_change',
]);

/** A change that is not made, for a reason that a caller can foresee. */
export interface Skip {
  readonly kind: 'skip';
  readonly reason: z.infer<typeof skipReasonSchema>;
  readonly message: string;
}

export const ALREADY_APPLIED: Skip = {
  kind: 'skip',
  reason: 'already_applied',
  message: bilingual(
    'The search is already in that state. Go on with the next condition.',
    '搜索已经是这个状态了。',
  ),
};

export function placeConflict(wanted: string, held: string): Skip {
  const message = bilingual(
    `location, area and metro exclude one another, and ${held} is set. Keep it, or reset ${held} before setting ${wanted}.`,
    `关键词、区域和地铁只能选一种，现在已经选了${nameInChinese(held)}。`,
  );
  return { kind: 'skip', reason: 'location_mode_conflict', message };
}

export function noSuchField(page: FilterPanel, name: string): Skip {
  const ids = page.fields.map((field) => field.id);
  const message = bilingual(
    `This page has no field ${JSON.stringify(name)}. Nearest: ${nearest(name, ids).join(', ')}. Some rows appear only once rental_type is set.`,
    `页面上没有 ${JSON.stringify(name)} 这一项。相近的有：${nearest(name, ids).join(', ')}。`,
  );
  return { kind: 'skip', reason: 'option_not_available', message };
}

export function noSuchOption(field: Field, label: string): Skip {
  const near = nearest(label, optionValues(field)).join(', ');
  const advice = field.nested
    ? 'Pick one, or name a child as parent/child.'
    : 'Pick one, or go on without it.';
  const message = bilingual(
    `${field.id} does not offer ${JSON.stringify(label)} on this page. Nearest: ${near}. ${advice}`,
    `页面的${nameInChinese(field.id)}里没有 ${JSON.stringify(label)}。相近的有：${near}。`,
  );
  return { kind: 'skip', reason: 'option_not_available', message };
}

export function ambiguousOption(field: Field, label: string, values: readonly string[]): Skip {
  const message = bilingual(
    `${JSON.stringify(label)} fits several options of ${field.id}. Name one of: ${values.join(', ')}.`,
    `${JSON.stringify(label)} 对得上${nameInChinese(field.id)}里的多个选项：${values.join(', ')}。`,
  );
  return { kind: 'skip', reason: 'option_not_available', message };
}

/** The skip for a goal that was given up on `page`. */
export function goalMissed(missed: GoalMissed, page: FilterPanel, command: Command['kind']): Skip {
  if (missed.kind === 'not_offered' && command !== 'restore') {
    const [id = ''] = missed.conditions.keys();
    const [value = ''] = valuesOf(missed.conditions, id);
    const field = findField(page, id);
    return field ? noSuchOption(field, describeValue(value)) : noSuchField(page, id);
  }
  return {
    kind: 'skip',
    reason: command === 'select' ? 'page_did_not_retain_option' : 'page_did_not_retain_change',
    message: bilingual(
      `The site did not accept the change at ${describeConditions(missed.conditions)}, so the earlier state is back. Do not restore a checkpoint: read the schema again, then retry once or go on without it.`,
      `网站没有接受 ${describeConditions(missed.conditions)} 这个条件，已恢复原来的状态。`,
    ),
  };
}
