export { plansOf } from './detail-page.ts';
export { bands, type Facet, parentOf } from './facets.ts';
export { type Answer, FAULTS, type FaultKind, PASS_COOKIE, SELF_RELOADING } from './faults.ts';
export { inventRoom, type Room } from './inventory.ts';
export { spriteOrder } from './markup.ts';
export { Catalogue } from './query.ts';
export { type Random, seeded } from './random.ts';
export { FakeSite, type Request, type SiteOptions } from './site.ts';
export { TOWNS, type Town } from './towns.ts';
