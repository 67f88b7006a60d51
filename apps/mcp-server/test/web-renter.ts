// A small town, and what a renter does in the web app, for the tests of rooms and watches.
import { FakeSite } from '@ziroom/driver/fake';
import type { Locator, Page } from 'playwright';

export const SCREENS = [
  { width: 1280, colorScheme: 'light' },
  { width: 390, colorScheme: 'dark' },
  { width: 1280, colorScheme: 'dark' },
  { width: 390, colorScheme: 'light' },
] as const;

const MOST_TAB_STOPS = 150;

/** Twelve plain shared rooms at 西二旗, named 小区0 and so on, at 2000, 2100… yuan. */
export function smallSite(): FakeSite {
  const site = new FakeSite({ roomsACity: 12 });
  const spot = site.towns[0]?.spots[0];
  for (const [index, room] of site.rooms('北京').entries()) {
    Object.assign(room, {
      type: '合租',
      community: `小区${index}`,
      spot,
      walk: 400,
      rent: 2000 + 100 * index,
      promoRent: undefined,
      daily: false,
      area: 10 + index,
      floor: 3,
      floors: 6,
      bedrooms: 3,
      status: '可签约',
      lease: '长租1年',
      leaseEndsBy: undefined,
      others: ['女', '空'],
    });
  }
  return site;
}

export function roomOf(site: FakeSite, index: number) {
  const room = site.rooms('北京').find(({ community }) => community === `小区${index}`);
  if (!room) {
    throw new Error(`The site has no room ${index}`);
  }
  const remove = () => site.rooms('北京').splice(site.rooms('北京').indexOf(room), 1);
  const url = `https://www.ziroom.com/x/${room.id}.html`;
  return { room, url, path: `/room/www-${room.id}`, remove };
}

export function searchPath(request: object, refinement: object = {}): string {
  return `/?${new URLSearchParams({ q: JSON.stringify(request), refine: JSON.stringify(refinement) })}`;
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** Reaches a control by Tab alone. */
export async function tabTo(control: Locator): Promise<void> {
  const element = await control.elementHandle();
  for (let stop = 0; stop < MOST_TAB_STOPS; stop += 1) {
    if (await element?.evaluate((each) => each.matches(':focus'))) {
      return;
    }
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${control}`);
}

export async function pressByKeyboard(control: Locator, key = 'Enter'): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}
