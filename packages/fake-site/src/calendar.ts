// Days are ISO dates, such as 2027-03-01.

function lengthOf(year: number, month: number): number {
  if (month === 2) {
    return year % 4 === 0 ? 29 : 28;
  }
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

export function daysAfter(start: string, days: number): string {
  let [year = 0, month = 0, day = 0] = start.split('-').map(Number);
  day += days;
  while (day > lengthOf(year, month)) {
    day -= lengthOf(year, month);
    year += month === 12 ? 1 : 0;
    month = (month % 12) + 1;
  }
  return [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
}
