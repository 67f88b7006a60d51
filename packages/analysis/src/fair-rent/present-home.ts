// The home that a tenant lives in, which has no listing and is only described.
import { z } from 'zod';
import type { AppraisalSubject } from './home.ts';

/** The 南 of 朝南, or the 南北 of 南北通透. */
const POINTS_OF_COMPASS = /[东南西北]+/;

const name = z.string().min(1).max(100);
const yuanAMonth = z.number().min(100).max(1_000_000).optional();

export const presentHomeSchema = z.strictObject({
  station: name.describe('The nearest'),
  rental_type: z.enum(['合租', '整租']).describe('A room or a flat'),
  area: z.number().min(2).max(1000).describe('㎡'),
  rent: yuanAMonth.describe('Without the service fee'),
  monthly_total: yuanAMonth.describe('With it. Give either or both'),
  community: name.optional().describe('小区'),
  bedrooms: z.number().int().min(1).max(10).optional().describe('In the flat'),
  own_bathroom: z.boolean().optional().describe('独卫'),
  own_balcony: z.boolean().optional().describe('阳台'),
  orientation: z.string().max(20).regex(POINTS_OF_COMPASS).optional().describe('Such as 南'),
  metro_distance_m: z.number().min(0).max(10_000).optional().describe('The walk'),
  total_floors: z.number().int().min(1).max(150).optional().describe('Of the building'),
});
export type PresentHome = z.infer<typeof presentHomeSchema>;

/** A total is never taken for the rent: the fee in it is unknown. */
export function subjectOfPresentHome(home: PresentHome): AppraisalSubject {
  const { rent, area, bedrooms } = home;
  return {
    name: '',
    url: '',
    kind: 'room',
    tags: [],
    rental_mode: home.rental_type,
    rent,
    rent_unit: 'month',
    area,
    metro: { station: home.station, distance_m: home.metro_distance_m },
    community: home.community,
    layout: bedrooms === undefined ? undefined : `${bedrooms}居`,
    own_bathroom: home.own_bathroom,
    own_balcony: home.own_balcony,
    orientation: home.orientation?.match(POINTS_OF_COMPASS)?.[0],
    total_floors: home.total_floors,
  };
}
