// pnpm soak [searches | alerts] [calls | a file of changes]
const asked = ['searches', 'alerts'].filter((part) => process.argv.includes(part));
if (asked.length === 0 || asked.includes('searches')) {
  await import('./searches.ts');
}
if (asked.length === 0 || asked.includes('alerts')) {
  await import('./alerts.ts');
}

export {};
