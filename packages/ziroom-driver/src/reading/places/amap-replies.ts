// What Amap's web service answers to a search or a geocode.
import { cleanPlaceName, type PlaceMatch } from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import { attempt } from 'es-toolkit';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import type { AmapFault } from '../../messages/places.ts';
import type { Failure } from '../../support/failures.ts';
import type { AmapReply } from './amap-request.ts';

const CANNOT_PLACE = '30001';
/** A geocode at any other level is the middle of a district, a road or the like. */
const EXACT_LEVELS = /门牌|门址|单元|楼|兴趣点|住宅区|交叉路口|站/;

const FAULTS: Readonly<Record<string, AmapFault>> = {
  10001: 'bad_key',
  10002: 'no_right',
  10003: 'quota',
  10004: 'too_frequent',
  10005: 'address_not_listed',
  10007: 'signature',
  10009: 'wrong_kind',
  10012: 'no_right',
  10013: 'deleted',
  10014: 'too_frequent',
  10019: 'too_frequent',
  10020: 'too_frequent',
  10021: 'too_frequent',
  10044: 'quota',
};
const PASSING_FAULTS: readonly AmapFault[] = ['quota', 'too_frequent', 'other'];

/** Amap gives an empty field as `[]`. */
const text = z.string().catch('');
const entrySchema = z.object({
  name: text,
  formatted_address: text,
  address: text,
  adname: text,
  district: text,
  level: text,
  location: text,
});
const replySchema = z.object({
  status: z.coerce.string().regex(/^[01]$/),
  infocode: z.coerce
    .string()
    .regex(/^\d{5}$/)
    .catch('?'),
  pois: z.array(entrySchema).optional(),
  geocodes: z.array(entrySchema).optional(),
});

function toMatches(entry: z.infer<typeof entrySchema>): PlaceMatch[] {
  const [lng, lat] = entry.location.split(',').map(Number);
  const name = cleanPlaceName(entry.name || entry.formatted_address);
  if (!lng || !lat || !name) {
    return [];
  }
  const district = cleanPlaceName(entry.adname || entry.district);
  return [{ name, lng, lat, district, address: cleanPlaceName(entry.address) }];
}

export function readMatches({ status, body }: AmapReply): Result<PlaceMatch[], Failure> {
  const [, json] = attempt((): unknown => JSON.parse(body));
  const reply = replySchema.safeParse(json).data;
  if (!reply) {
    return err(createFailure('site_unavailable', { code: 'amap_reply_unreadable', status }));
  }
  const { infocode, pois = [], geocodes = [] } = reply;
  if (reply.status === '0' && infocode !== CANNOT_PLACE) {
    const fault = FAULTS[infocode] ?? 'other';
    const code = PASSING_FAULTS.includes(fault) ? 'site_unavailable' : 'invalid_argument';
    return err(createFailure(code, { code: 'amap_refused', fault, infocode }));
  }
  const exact = geocodes.filter(({ level }) => EXACT_LEVELS.test(level));
  return ok([...pois, ...exact].flatMap(toMatches));
}
