// The entries of a list, where one that was sent stands for several, or several for one.
import { z } from 'zod';
import { readCommuteText } from './commutes.ts';
import { pointAsText } from './destinations.ts';
import { isNullText, isRecord } from './fillers.ts';
import { holdsLink } from './lists.ts';
import { isPlace, nameAt, noteReading, type Position } from './position.ts';
import { innerSchema } from './schema-parts.ts';
import { splitEntry } from './split-entry.ts';
import { LONGEST_TEXT, readStructure } from './structures.ts';

function splitEntries(entries: readonly unknown[], at: Position): unknown[] {
  return entries.flatMap((entry) => {
    if (typeof entry !== 'string' || entry.length > LONGEST_TEXT) {
      return [entry];
    }
    const parts = splitEntry(nameAt(at), entry, entries.length === 1);
    // Commas plainly make a list. A space might have been part of one name.
    const withoutSpaces = splitEntry(nameAt(at), entry.replace(/\p{Zs}/gu, ''), true);
    const mayBeOne = parts.length > withoutSpaces.length;
    const isGuess = mayBeOne && nameAt(at) !== 'urls' && !holdsLink(entry);
    return isGuess ? noteReading(at, entry, parts) : parts;
  });
}

/** A workplace that names several places stands for one for each, with the same limit and mode. */
function splitWorkplace(workplace: unknown, at: Position): unknown[] {
  if (!isRecord(workplace) || workplace.name || typeof workplace.to !== 'string') {
    return [workplace];
  }
  const places = splitEntries([workplace.to], { ...at, path: [...at.path, 'to'] });
  if (places.length < 2) {
    return [workplace];
  }
  if (workplace.max_minutes || workplace.mode) {
    at.notes.push({ code: 'read_as_workplaces', places: places.map(String) });
  }
  return places.map((to) => ({ ...workplace, to }));
}

function splitCommutes(entries: readonly unknown[], at: Position): unknown[] {
  return entries
    .flatMap((entry): unknown => {
      const isText = typeof entry === 'string' && !isNullText(entry) && !readStructure(entry);
      return isText ? readCommuteText(entry) : entry;
    })
    .flatMap((workplace) => splitWorkplace(workplace, at));
}

export function separateEntries(element: z.ZodType, entries: unknown[], at: Position): unknown[] {
  if (nameAt(at) === 'commute') {
    return splitCommutes(entries, at);
  }
  const point = isPlace(at) && pointAsText(entries);
  if (point) {
    return [point];
  }
  return innerSchema(element) instanceof z.ZodObject ? entries : splitEntries(entries, at);
}
