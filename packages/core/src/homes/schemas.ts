import { z } from 'zod';

/** Yuan. Null where the page shows a price that cannot be read. */
const price = z.number().nullable().optional();
const optionalText = z.string().optional();
const optionalNumber = z.number().optional();

const sharedFacts = {
  rent: price,
  promo_rent: price,
  rent_unit: z.enum(['month', 'day']).optional(),
  rent_per_sqm: price,
  area: optionalNumber,
  floor: optionalNumber,
  total_floors: optionalNumber,
  orientation: optionalText,
  metro: z.object({ line: optionalText, station: z.string(), distance_m: z.number() }).optional(),
  status: optionalText,
  available: optionalText,
  /** `available` as an ISO date. */
  available_from: optionalText,
  tags: z.array(z.string()),
};

export const kindSchema = z.enum(['room', 'apartment']);

export const itemSchema = z.object({
  name: z.string(),
  url: z.string(),
  listing_id: optionalText,
  kind: kindSchema,
  ...sharedFacts,
  /** Set when the photo's text stood in for the sprite's rent, or disagrees with it. */
  rent_doubt: z.enum(['from_photo_text', 'photo_text_differs']).optional(),
  /** Rent plus service fee on the headline plan. Only where a rule had the detail page read. */
  monthly_total: optionalNumber,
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
  /** The first period's rent and service fee, plus the deposit. */
  due_at_signing: price,
});

export const roommateSchema = z.object({
  room: optionalText,
  occupied: z.boolean(),
  gender: optionalText,
  stay: optionalText,
  star_sign: optionalText,
  job: optionalText,
  url: optionalText,
  rent: price,
  area: optionalNumber,
  orientation: optionalText,
  tags: z.array(z.string()).optional(),
});

const coordinateSystemSchema = z.enum(['WGS-84', 'GCJ-02', 'BD-09']);
export const coordinatesSchema = z.object({
  lng: z.number(),
  lat: z.number(),
  system: coordinateSystemSchema,
});

export const listingSchema = z.object({
  title: z.string(),
  url: optionalText,
  listing_id: optionalText,
  kind: kindSchema,
  code: optionalText,
  city: optionalText,
  district: optionalText,
  area_name: optionalText,
  community: optionalText,
  rental_mode: optionalText,
  layout: optionalText,
  ...sharedFacts,
  /** 建筑面积 or 使用面积. */
  area_basis: optionalText,
  rent_note: optionalText,
  lease: optionalText,
  elevator: z.boolean().optional(),
  /** These three are given only where the page says yes or no, in a row or by a tag. */
  own_bathroom: z.boolean().optional(),
  own_balcony: z.boolean().optional(),
  pets_allowed: z.boolean().optional(),
  built_year: optionalNumber,
  heating: optionalText,
  lock: optionalText,
  promotions: z.array(z.string()).optional(),
  facilities: z.array(z.string()).optional(),
  description: optionalText,
  air_quality: z
    .object({
      tested_on: optionalText,
      report_url: optionalText,
      vacant_for: optionalText,
      note: optionalText,
    })
    .optional(),
  roommates: z.array(roommateSchema).optional(),
  /** The page's own labels, such as 建筑类型, to their values. */
  community_info: z.record(z.string(), z.string()).optional(),
  coordinates: coordinatesSchema.optional(),
  coordinates_gcj02: coordinatesSchema.optional(),
  photos: z.array(z.string()).optional(),
  /** The one of `photos` that is a floor plan. */
  floor_plan: optionalText,
  vr_url: optionalText,
  steward: z.object({ name: optionalText, phone: optionalText }).optional(),
  payments: z.array(paymentSchema),
  warnings: z.array(z.string()),
});

export type Item = z.infer<typeof itemSchema>;
export type Payment = z.infer<typeof paymentSchema>;
export type Roommate = z.infer<typeof roommateSchema>;
export type Coordinates = z.infer<typeof coordinatesSchema>;
export type Listing = z.infer<typeof listingSchema>;

/** Drops undefined and empty-string members, since a fact that the page lacks is left out. */
export function omitBlanks<T extends object>(value: T): T {
  const entries = Object.entries(value).filter(([, fact]) => fact !== undefined && fact !== '');
  return Object.fromEntries(entries) as T;
}
