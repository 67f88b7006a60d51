// The one place that knows a listing's URL, such as https://sh.ziroom.com/x/745530151.html.

/** Selects the links that may lead to a listing. */
export const LISTING_LINK = 'a[href*="/x/"]';

/**
 * The id in a path such as `/x/745530151.html`, or the old design's `/z/vr/745530151.html`.
 * Punctuation may follow, as in a pasted link.
 */
export function listingIdInPath(pathname: string): string | undefined {
  return /^\/(?:x|z\/vr)\/(?<id>\d+)\.html(?!\w)/i.exec(pathname)?.groups?.id;
}

/** The id that the app's links and the VR tour's hold as `inv_no`, in the query or fragment. */
export function listingIdInQuery({ search, hash }: URL): string | undefined {
  return /[?&]inv_?no=(?<id>\d+)(?!\w)/i.exec(search + hash)?.groups?.id;
}

/** The id in a whole URL. The host is not checked. */
export function listingIdOf(url: string): string | undefined {
  const parsed = URL.parse(url);
  return parsed ? listingIdInPath(parsed.pathname) : undefined;
}

export function listingUrl(host: string, id: string): string {
  return `https://${host}/x/${id}.html`;
}
