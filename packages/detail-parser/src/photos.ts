import type { Listing } from '@ziroom/core';
import { all, attribute, type Element, one, webUrl } from './html.ts';

const PHOTO = 'li.Z_slider:not([data-type=video], [data-type=vr]) img';
const FLOOR_PLAN = 'li.Z_slider[data-t*=户型] img, li.Z_slider img[alt$=户型图]';
const VR_TOUR = 'li.Z_slider[data-type=vr] a[href]';
const OWN_HOST = /(^|\.)ziroom\.com$/;
/** An image that loads late has its address in one of the last two. */
const ADDRESS_ATTRIBUTES = ['src', 'data-src', 'data-original'];
/**
 * The site's addresses start with a scheme or a slash. A browser that saves a "complete" page
 * writes `./page_files/a.jpg` in their place, which is no address on the site.
 */
const SITE_ADDRESS = /^\s*(https?:)?\//i;

function findAddress(image: Element, base: string): string | undefined {
  const candidates = ADDRESS_ATTRIBUTES.map((name) => attribute(image, name));
  const address = candidates.find((candidate) => SITE_ADDRESS.test(candidate));
  return webUrl(address ?? '', base)?.href;
}

/** The photos whose addresses the page still has. */
export function readPhotos(root: Element, base: string): string[] {
  const images = all(one(root, '#Z_swiper_box'), PHOTO);
  return [...new Set(images.flatMap((image) => findAddress(image, base) ?? []))];
}

export function readFloorPlan(root: Element, base: string): string | undefined {
  const images = all(one(root, '#Z_swiper_box'), FLOOR_PLAN);
  return images.flatMap((image) => findAddress(image, base) ?? [])[0];
}

/** A renter is sent to this link, so it must be the site's own. */
export function readVrUrl(root: Element, base: string): string | undefined {
  return all(one(root, '#Z_swiper_box'), VR_TOUR)
    .map((link) => attribute(link, 'href'))
    .filter((address) => SITE_ADDRESS.test(address))
    .map((address) => webUrl(address, base))
    .find((url) => url && OWN_HOST.test(url.hostname))?.href;
}

/** The photo for a report, which its reader's program will fetch. So it must be the site's own. */
export function coverPhotoOf({
  photos = [],
  floor_plan,
}: Pick<Listing, 'photos' | 'floor_plan'>): string | undefined {
  const own = photos.filter((url) => OWN_HOST.test(URL.parse(url)?.hostname ?? ''));
  return own.find((url) => url !== floor_plan) ?? own[0];
}
