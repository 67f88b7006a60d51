// What one tab keeps over a reload. Storage that is full or switched off keeps nothing.

export function readForTab(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export function writeForTab(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The page goes on with what it has in memory.
  }
}
