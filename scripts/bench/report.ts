export function heading(title: string): void {
  console.log(`\n${title}`);
}

export function figure(name: string, value: string): void {
  console.log(`         ${name}: ${value}`);
}

export function target(
  name: string,
  value: number,
  bound: 'at most' | 'at least',
  limit: number,
  unit = '',
): void {
  const met = bound === 'at most' ? value <= limit : value >= limit;
  console.log(
    `  ${met ? 'met   ' : 'MISSED'} ${name}: ${Number(value.toFixed(2))}${unit} (${bound} ${limit}${unit})`,
  );
}

export function cost({ ms, bytes }: { ms: number; bytes: number }): string {
  return `${Math.round(ms)} ms${bytes ? `, ${(bytes / 1000).toFixed(1)} KB` : ''}`;
}
