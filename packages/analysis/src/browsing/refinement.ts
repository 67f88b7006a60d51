// The sliders and switches of a page. One that is left out keeps what the search asked.
import { z } from 'zod';
import { rulesSchema } from '../rules/rules-schema.ts';

export const ROOM_ORDERS = ['rent', 'commute', 'area', 'rent_per_sqm', 'metro_distance'] as const;
export type RoomOrder = (typeof ROOM_ORDERS)[number];

/** The controls that are rules of a search, under the same names. */
export const RULE_CONTROLS = [
  'min_area',
  'max_metro_distance_m',
  'max_bedrooms',
  'facing',
  'exclude_top_floor',
  'exclude_ground_floor',
] as const;
export type RuleControl = (typeof RULE_CONTROLS)[number];

export const refinementSchema = z.object({
  min_rent: z.number().min(0).optional(),
  max_rent: z.number().min(0).optional(),
  /** In the order of the workplaces. Null keeps the search's limit. */
  max_minutes: z.array(z.number().positive().nullable()).optional(),
  min_area: rulesSchema.shape.min_area,
  max_metro_distance_m: rulesSchema.shape.max_metro_distance_m,
  max_bedrooms: rulesSchema.shape.max_bedrooms,
  facing: rulesSchema.shape.facing,
  exclude_top_floor: rulesSchema.shape.exclude_top_floor,
  exclude_ground_floor: rulesSchema.shape.exclude_ground_floor,
  /** Any of these, by a room's `station`. */
  stations: z.array(z.string()).optional(),
  include_rejected: z.boolean().optional(),
  /** Left out, it is by rent. */
  order: z.enum(ROOM_ORDERS).optional(),
});
export type Refinement = z.infer<typeof refinementSchema>;

/** `minutes_0` is the first workplace's slider. `rent` is both of its bounds. */
export type Control = RuleControl | 'rent' | 'stations' | 'include_rejected' | `minutes_${number}`;
