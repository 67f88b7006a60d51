// What a caller is told about its rules.
import type { DateProblem } from './typed-date.ts';

const DATE_PROBLEMS: Readonly<Record<DateProblem, string>> = {
  ambiguous: 'is ambiguous, since its day, month and year can be read in more than one order',
  impossible: 'is not a day of the calendar',
  no_day: 'names a month but no day',
  unreadable: 'cannot be read as a date',
};

export function describeDateProblem(typed: string, problem: DateProblem): string {
  return (
    `rules.move_in_by: "${typed}" ${DATE_PROBLEMS[problem]}. ` +
    'Write it like 2027-02-01, 2027/2/1 or 2月1日.'
  );
}

export function describeDateReading(typed: string, date: string): string {
  return `rules.move_in_by: "${typed}" was read as ${date}.`;
}

export function describePastDate(date: string, today: string): string {
  return `rules.move_in_by: ${date} is already past (today is ${today}). Check the year.`;
}

export function describeUnseenTag(
  rule: 'required_tags' | 'excluded_tags',
  tag: string,
  nearest: readonly string[],
): string {
  const effect = rule === 'required_tags' ? 'none could pass' : 'it excluded none';
  return (
    `rules.${rule}: no listing that was read has "${tag}", so ${effect}. ` +
    `The nearest that they have: ${nearest.join(', ')}.`
  );
}

export function describeSeveralFeatures(features: readonly string[]): string {
  return (
    `filters.features: the site takes ${features.join(', ')} as "any of", so a listing may have ` +
    'only one of them. To require them all, give them in rules.required_tags too.'
  );
}
