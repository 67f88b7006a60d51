// When watches are checked by themselves. Hours are by this computer's clock.
import { readTimeOfDay, refusedAs } from '@ziroom/core';
import { z } from 'zod';
import type { CallNote } from '../messages/calls.ts';

export const LEAST_MINUTES = 10;
const MINUTES_A_DAY = 24 * 60;
const MOST_JITTER_MINUTES = 5;

/** Minutes since midnight, up to 24:00. NaN for a text that is no time of day. */
function minutesOf(time: string): number {
  const minutes = readTimeOfDay(time) ?? Number.NaN;
  return minutes > MINUTES_A_DAY ? minutes - MINUTES_A_DAY : minutes;
}

/** Such as 08:30. */
export function clockTime(minutes: number): string {
  const parts = [Math.floor(minutes / 60), minutes % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

const timeSchema = z
  .string()
  .refine((time) => !Number.isNaN(minutesOf(time)), {
    ...refusedAs<CallNote>({ code: 'not_a_time_of_day' }),
    abort: true,
  })
  .overwrite((time) => clockTime(minutesOf(time)));

export const everyMinutesSchema = z.number().int().min(LEAST_MINUTES).max(MINUTES_A_DAY);

export const timetableSchema = z.strictObject({
  every_minutes: everyMinutesSchema.default(30),
  from: timeSchema.default('08:00'),
  /** At or before `from`, it is on the next day. */
  until: timeSchema.default('23:00'),
});
export type TimetableRequest = z.input<typeof timetableSchema>;
export type Timetable = z.output<typeof timetableSchema>;

/** How many minutes a day the timetable is in force. */
export function minutesInForce({ from, until }: Timetable): number {
  const minutes = (minutesOf(until) - minutesOf(from) + MINUTES_A_DAY) % MINUTES_A_DAY;
  return minutes === 0 ? MINUTES_A_DAY : minutes;
}

/** A run is put off by up to this much, so that neither site nor service is met on the hour. */
export function jitterMinutes({ every_minutes }: Timetable): number {
  return Math.min(MOST_JITTER_MINUTES, Math.floor(every_minutes / 5));
}

/** The times of a day's runs, in minutes since midnight. */
export function slotsOf(timetable: Timetable): number[] {
  const count = Math.ceil(minutesInForce(timetable) / timetable.every_minutes);
  const first = minutesOf(timetable.from);
  const slotAt = (index: number): number => first + index * timetable.every_minutes;
  return Array.from({ length: count }, (_, index) => slotAt(index) % MINUTES_A_DAY);
}

/** The first moment after `moment` at which the clock shows `minutes`. */
function nextTimeOfDay(minutes: number, moment: Date): Date {
  const next = new Date(moment);
  next.setHours(0, minutes % MINUTES_A_DAY, 0, 0);
  if (next <= moment) {
    next.setDate(next.getDate() + 1);
  }
  return next;
}

export function nextOpening({ from }: Timetable, moment: Date): Date {
  return nextTimeOfDay(minutesOf(from), moment);
}

export function nextClosing({ until }: Timetable, moment: Date): Date {
  return nextTimeOfDay(minutesOf(until), moment);
}

export function isInForce(timetable: Timetable, moment: Date): boolean {
  return nextClosing(timetable, moment) <= nextOpening(timetable, moment);
}

export function nextSlot(timetable: Timetable, moment: Date): Date {
  const times = slotsOf(timetable).map((slot) => nextTimeOfDay(slot, moment).getTime());
  return new Date(Math.min(...times));
}
