// What is kept over a reload. Storage that is full or switched off keeps nothing.

const STORAGE = { browser: 'localStorage', tab: 'sessionStorage' } as const;
type Keeper = keyof typeof STORAGE;

export function readStored(keeper: Keeper, key: string): unknown {
  try {
    return JSON.parse(window[STORAGE[keeper]].getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** `undefined` removes the entry. */
export function writeStored(keeper: Keeper, key: string, value: unknown): void {
  try {
    const storage = window[STORAGE[keeper]];
    if (value === undefined) {
      storage.removeItem(key);
    } else {
      storage.setItem(key, JSON.stringify(value));
    }
  } catch {
    // The page goes on with what it has in memory.
  }
}
