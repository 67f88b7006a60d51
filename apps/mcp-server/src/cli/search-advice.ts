// A search's picks and relaxations, as the command line prints them.
import { commutesPhrase } from '@ziroom/analysis';
import { areaPhrase, rentPhrase } from '@ziroom/detail-parser';
import type { Shortlist } from '@ziroom/driver';
import { terminalWidth, wrapped } from './text-width.ts';

const INDENT = '   ';

function indented(text: string): string {
  return wrapped(text, terminalWidth() - INDENT.length)
    .map((line) => INDENT + line)
    .join('\n');
}

export function picksText(picks: NonNullable<Shortlist['picks']>): string {
  const entries = picks.map((pick, index) => {
    const facts = [
      rentPhrase(pick.rent, pick.rent_unit),
      areaPhrase(pick.area),
      commutesPhrase(pick.commutes),
    ];
    return [
      `${index + 1}. ${pick.name}`,
      indented(facts.filter(Boolean).join('｜')),
      indented(pick.why),
      INDENT + pick.url,
    ].join('\n');
  });
  return entries.length > 0 ? ['建议先看：', ...entries].join('\n') : '';
}

export function relaxationLines(relaxations: NonNullable<Shortlist['relaxations']>): string[] {
  return relaxations.map(({ summary }) => `- ${summary}`);
}
