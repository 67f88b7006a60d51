import { bilingual } from '@ziroom/core';

export function describeUnknownCity(typed: string, cityNames: readonly string[]): string {
  return bilingual(
    `Ziroom has no site for ${JSON.stringify(typed)}. Choose from: ${cityNames.join(', ')}.`,
    `自如没有 ${JSON.stringify(typed)} 这个城市。可选：${cityNames.join('、')}。`,
  );
}
