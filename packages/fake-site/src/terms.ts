// When a home is free, how long it can be let for, and the site's words for both.
import { daysAfter } from './calendar.ts';
import type { Random } from './random.ts';
import type { Room } from './room.ts';
import type { Switches } from './switches.ts';

/** The day on which the fake site stands still. */
const TODAY = '2026-12-25';
export const DAYS_OF_A_DAILY_LET = 67;

/** Each short lease, with the fewest and the most days that may be left for it. */
const SHORT_LEASES = [
  { lease: '可短签/<=1个月', days: [31, 31] },
  { lease: '可短签/1-2个月', days: [35, 62] },
  { lease: '可短签/2-4个月', days: [65, 123] },
  { lease: '可短签/4-7个月', days: [125, 215] },
  { lease: '可短签/7-12个月', days: [220, 360] },
] as const;
const LONG_LEASES = ['长租1年', '长租1年以上/长租2年', '长租1年以上/长租2年以上'];
export const LEASES = [...LONG_LEASES, ...SHORT_LEASES.map(({ lease }) => lease)];

type Terms = Pick<Room, 'availableFrom' | 'lease' | 'leaseEndsBy'>;

/** Three in five homes have a long lease. Undefined leaves a short one to `inventTerms`. */
export function inventLongLease(random: Random): string | undefined {
  return LONG_LEASES[random.int(0, 4)];
}

function inventMoveIn(
  { type, status }: Pick<Room, 'type' | 'status'>,
  random: Random,
): string | undefined {
  if (type === '自如寓' || status === '可签约') {
    return undefined;
  }
  const isSoon = status === '转租' || status === '可预签';
  return daysAfter(TODAY, isSoon ? random.int(2, 45) : random.int(10, 120));
}

export function inventTerms(
  room: Pick<Room, 'type' | 'status' | 'daily'>,
  longLease: string | undefined,
  random: Random,
): Terms {
  const availableFrom = inventMoveIn(room, random);
  const endingAfter = (days: number, probability: number): string | undefined =>
    room.type !== '自如寓' && random.chance(probability)
      ? daysAfter(availableFrom ?? TODAY, days)
      : undefined;
  if (room.daily) {
    const leaseEndsBy = endingAfter(DAYS_OF_A_DAILY_LET, 1);
    return { availableFrom, lease: '可短签/2-4个月', leaseEndsBy };
  }
  if (longLease) {
    const leaseEndsBy = endingAfter(random.int(370, 540), longLease === '长租1年' ? 0.2 : 0);
    return { availableFrom, lease: longLease, leaseEndsBy };
  }
  const { lease, days } = random.pick(SHORT_LEASES);
  return { availableFrom, lease, leaseEndsBy: endingAfter(random.int(days[0], days[1]), 0.5) };
}

export function moveInWording({ availableFrom }: Room): string {
  return availableFrom ? `预计${availableFrom}可入住` : '随时入住';
}

function isShort({ lease }: Room): boolean {
  return lease.startsWith('可短签');
}

/** Such as 可短签2-4个月 or 可长租2年. */
function lengthWording(room: Room): string {
  return isShort(room) ? room.lease.replace('/', '') : `可${room.lease.split('/').at(-1)}`;
}

/** 签约时长. An older page of a whole flat also spells out when an ordinary year would end. */
export function leaseWording(room: Room, { year }: Switches): string {
  const spellsOutYear = year === 2023 && room.type === '整租' && room.lease === '长租1年';
  const yearEnd = spellsOutYear ? daysAfter(room.availableFrom ?? TODAY, 364) : undefined;
  const lastDay = room.leaseEndsBy ?? yearEnd;
  return lengthWording(room) + (lastDay ? ` | 可签约至${lastDay}` : '');
}

export function leaseTags(room: Room): string[] {
  return [
    ...(isShort(room) ? [lengthWording(room)] : []),
    ...(room.leaseEndsBy ? [`最多签至${room.leaseEndsBy.replaceAll('-', '/')}`] : []),
  ];
}
