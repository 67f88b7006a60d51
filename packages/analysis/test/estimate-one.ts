import { estimateFairRents } from '../src/fair-rent/estimate.ts';

export const estimateFairRent = (subject, candidates, borrowFrom = undefined) =>
  estimateFairRents([subject], candidates, borrowFrom)[0];
