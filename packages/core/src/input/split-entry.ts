import { splitDestinations } from './destinations.ts';
import { isOneLabel, isOneName, isOnePlace, splitLinks, splitWords } from './lists.ts';

/** The entries that one text holds, in the list of that name. `isAlone` if it has no others. */
export function splitEntry(name: string, text: string, isAlone: boolean): string[] {
  switch (name) {
    case 'urls':
      return isAlone ? splitLinks(text) : [text];
    case 'to':
    case 'from':
      return isAlone ? splitDestinations(text) : [text];
    case 'area':
    case 'metro':
      return splitWords(text, isOnePlace);
    case 'community':
    case 'excluded_communities':
      return splitWords(text, isOneName);
    case 'facing':
      return splitWords(text.replace(/或者?|和|\/|\bor\b/g, ','), isOneDirection);
    default:
      return splitWords(text, isOneLabel);
  }
}

function isOneDirection(left: string, right: string): boolean {
  const isCompound = /^(?:north|south)$/i.test(left) && /^(?:east|west)$/i.test(right);
  return isCompound || [left, right].includes('facing') || isOneLabel(left, right);
}
