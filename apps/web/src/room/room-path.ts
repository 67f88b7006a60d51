// A room's address in the app, such as /room/sh-745530151. It names the city, so a reload works.
import { listingIdOf, listingUrl } from '@ziroom/detail-parser';

const ROOM_ID = /^(?<city>[a-z]+)-(?<listing>\d+)$/;

/** Undefined for a 自如寓, whose page is not read. */
export function roomIdOf({ url }: { readonly url?: string | undefined }): string | undefined {
  const listing = url && listingIdOf(url);
  return listing ? `${new URL(url).hostname.split('.')[0]}-${listing}` : undefined;
}

export function roomPath(room: { readonly url?: string | undefined }): string {
  return `/room/${roomIdOf(room) ?? `other?url=${encodeURIComponent(room.url ?? '')}`}`;
}

/** The listing's link at Ziroom, for an id from `roomIdOf`. */
export function urlOfRoomId(id: string): string | undefined {
  const { city, listing } = ROOM_ID.exec(id)?.groups ?? {};
  return city && listing ? listingUrl(`${city}.ziroom.com`, listing) : undefined;
}

/** What two links to one listing have in common. */
export function roomKey({ url }: { readonly url: string }): string {
  return listingIdOf(url) ?? url;
}
