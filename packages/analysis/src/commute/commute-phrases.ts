// Commutes as a renter reads them.
import type { CommuteEntry } from './commute-entries.ts';

export function destinationPhrase({ to, name }: CommuteEntry): string {
  return `到${name ?? to}`;
}

/** Such as 38 分钟，换乘 1 次. */
export function commuteTimePhrase({ minutes, changes }: CommuteEntry): string {
  if (minutes === null) {
    return '未能估算';
  }
  return changes ? `${minutes} 分钟，换乘 ${changes} 次` : `${minutes} 分钟`;
}

/** Such as 到西二旗 20 分钟；到国贸 38 分钟，换乘 1 次. */
export function commutesPhrase(entries: readonly CommuteEntry[] = []): string {
  return entries
    .map((entry) => `${destinationPhrase(entry)} ${commuteTimePhrase(entry)}`)
    .join('；');
}
