import { z } from 'zod';

/** Yuan. Null where the page shows a price that cannot be read. */
const price = z.number().nullable().optional();
const words = z.string().optional();
const count = z.number().optional();

const facts = {
  rent: price,
  promo_rent: price,
  rent_unit: z.enum(['month', 'day']).optional(),
  rent_per_sqm: price,
  area: count,
  floor: count,
  total_floors: count,
  orientation: words,
  metro: z.object({ line: words, station: z.string(), distance_m: z.number() }).optional(),
  status: words,
  available: words,
  tags: z.array(z.string()),
};

export const kindSchema = z.enum(['room', 'apartment']);

export const itemSchema = z.object({
  name: z.string(),
  url: z.string(),
  listing_id: words,
  kind: kindSchema,
  ...facts,
  /** Set when the rent does not rest on the sprite alone: the photo's text stood in for it, or disagrees with it. */
  rent_doubt: z.enum(['from_photo_text', 'photo_text_differs']).optional(),
});

export const paymentSchema = z.object({
  plan: z.string(),
  rent: price,
  /** Present only for a rent by the day. */
  rent_unit: z.literal('day').optional(),
  service: price,
  service_before_discount: price,
  deposit: price,
  monthly_total: price,
});

export const roommateSchema = z.object({
  room: words,
  occupied: z.boolean(),
  gender: words,
  stay: words,
  star_sign: words,
  job: words,
  url: words,
  rent: price,
  area: count,
  orientation: words,
  tags: z.array(z.string()).optional(),
});

const coordinateSystemSchema = z.enum(['WGS-84', 'GCJ-02', 'BD-09']);
export const coordinatesSchema = z.object({ lng: z.number(), lat: z.number(), system: coordinateSystemSchema });

export const listingSchema = z.object({
  title: z.string(),
  url: words,
  listing_id: words,
  kind: kindSchema,
  code: words,
  city: words,
  district: words,
  area_name: words,
  community: words,
  rental_mode: words,
  layout: words,
  ...facts,
  /** 建筑面积 or 使用面积. */
  area_basis: words,
  rent_note: words,
  lease: words,
  elevator: z.boolean().optional(),
  built_year: count,
  heating: words,
  lock: words,
  promotions: z.array(z.string()).optional(),
  facilities: z.array(z.string()).optional(),
  description: words,
  air_quality: z.object({ tested_on: words, report_url: words, vacant_for: words, note: words }).optional(),
  roommates: z.array(roommateSchema).optional(),
  /** The page's own labels, such as 建筑类型, to their values. */
  community_info: z.record(z.string(), z.string()).optional(),
  coordinates: coordinatesSchema.optional(),
  coordinates_gcj02: coordinatesSchema.optional(),
  photos: z.array(z.string()).optional(),
  steward: z.object({ name: words, phone: words }).optional(),
  payments: z.array(paymentSchema),
  warnings: z.array(z.string()),
});

export type Item = z.infer<typeof itemSchema>;
export type Payment = z.infer<typeof paymentSchema>;
export type Roommate = z.infer<typeof roommateSchema>;
export type Coordinates = z.infer<typeof coordinatesSchema>;
export type Listing = z.infer<typeof listingSchema>;

/** `value` without its undefined and empty-string members, since a fact that the page lacks is left out. */
export function present<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, fact]) => fact !== undefined && fact !== '')) as T;
}
