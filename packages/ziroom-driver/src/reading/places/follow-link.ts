// From a link to the place that it holds. Only Amap's short links need the network.
import {
  isAmapLink,
  isAmapShortLink,
  isMapLink,
  type LinkedPlace,
  readMapLink,
} from '@ziroom/analysis';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { type AmapReply, askAmap } from './amap-request.ts';

const MOST_REDIRECTS = 3;
const LEADS_NOWHERE: Failure = createFailure('invalid_argument', {
  code: 'amap_link_leads_nowhere',
});

function readRedirect({ status, location }: AmapReply, from: URL): Result<URL, Failure> {
  if (status >= 500 || status === 429) {
    return err(createFailure('site_unavailable', { code: 'amap_reply_unreadable', status }));
  }
  const target = location ? URL.parse(location, from.href) : null;
  return target && isAmapLink(target) ? ok(target) : err(LEADS_NOWHERE);
}

/** It loads no page, and asks no host but that of the short links. */
async function followShortLink(
  settings: Settings,
  link: URL,
  signal: AbortSignal,
): Promise<Result<LinkedPlace, Failure>> {
  let url = link;
  for (let hop = 0; hop < MOST_REDIRECTS && isAmapShortLink(url); hop++) {
    const asked = new URL(`https://${url.host}${url.pathname}`);
    const target = await askAmap(settings, asked, signal, (reply) => readRedirect(reply, asked));
    if (target.isErr()) {
      return err(target.error);
    }
    url = target.value;
  }
  const place = readMapLink(url);
  return place ? ok(place) : err(LEADS_NOWHERE);
}

export async function placeOfLink(
  settings: Settings,
  link: URL,
  signal: AbortSignal,
): Promise<Result<LinkedPlace, Failure>> {
  if (isAmapShortLink(link)) {
    return followShortLink(settings, link, signal);
  }
  const place = readMapLink(link);
  const code = isMapLink(link) ? 'place_link_without_point' : 'place_link_not_a_map';
  return place ? ok(place) : err(createFailure('invalid_argument', { code }));
}
