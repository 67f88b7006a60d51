export { appTemplate } from './app-template.ts';
export { listingsPage } from './listings-page.ts';
export { marketPage } from './market-page.ts';
export type { Photo, SharePageFacts, ShownHome, Workplace } from './page-facts.ts';
