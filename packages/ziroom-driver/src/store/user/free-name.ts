const LONGEST_NAME = 100;

/** The name, and then `name-2`, `name-3` and so on. */
export function freeName(name: string, taken: readonly unknown[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) {
    const suffix = `-${number}`;
    const stem = name.slice(0, LONGEST_NAME - suffix.length).replace(/\p{Surrogate}$/u, '');
    free = stem + suffix;
  }
  return free;
}
