import { all, attribute, type Element, one, webUrl } from './html.ts';

export function readPhotos(root: Element, base: string): string[] {
  const gallery = one(root, '#Z_swiper_box');
  const images = all(gallery, 'li.Z_slider:not([data-type=video], [data-type=vr]) img');
  const urls = images.flatMap((image) => webUrl(attribute(image, 'src'), base)?.href ?? []);
  return [...new Set(urls)];
}
