// The conditions that the site cannot filter by. A new rule is a field here and an entry of the
// table in check-rules.ts.
import { z } from 'zod';

const FACINGS = ['东', '南', '西', '北', '东南', '东北', '西南', '西北', '南北', '东西'] as const;

const name = z.string().min(1).max(100);
const tags = z.array(name).max(20).optional();
const communities = z.array(name).max(50).optional();

export const rulesSchema = z.strictObject({
  min_area: z.number().min(0).optional(),
  max_rent_per_sqm: z.number().min(0).optional(),
  max_metro_distance_m: z.number().min(0).optional(),
  exclude_top_floor: z.boolean().optional(),
  exclude_ground_floor: z.boolean().optional(),
  max_bedrooms: z.number().int().min(1).max(20).optional(),
  facing: z
    .array(z.enum(FACINGS))
    .max(FACINGS.length)
    .optional()
    .describe('Any of; 南 includes 东南'),
  required_tags: tags,
  excluded_tags: tags,
  roommate_gender: z.enum(['男', '女', 'male', 'female']).optional(),
  max_monthly_total: z.number().min(1).optional().describe('Rent plus service fee'),
  move_in_by: z.string().min(1).max(40).optional().describe('2027-02-01 or 2月1日'),
  lease_months: z.number().int().min(1).max(120).optional(),
  min_vacant_rooms: z.number().int().min(1).max(20).optional().describe('This one included'),
  community: communities.describe('Exact 小区 names, any of'),
  excluded_communities: communities,
});
export type Rules = z.infer<typeof rulesSchema>;
export type RuleName = keyof Rules;
