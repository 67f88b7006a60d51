import { detailPage } from './detail-page.ts';
import {
  type Answer,
  FAULTS,
  type FaultKind,
  PASS_COOKIE,
  redirect,
  SELF_RELOADING,
} from './faults.ts';
import { findListing } from './flat.ts';
import { inventRooms } from './inventory.ts';
import { enlarged, ROOMS_OF_A_LARGE_TOWN } from './large-town.ts';
import { listPage } from './list-page.ts';
import { SPRITE_SIZES, type SpriteKind, spriteOrder } from './markup.ts';
import { fakeMetroFile } from './metro/metro-file.ts';
import { drawPhoto } from './photos.ts';
import { Catalogue } from './query.ts';
import type { Room } from './room.ts';
import { drawSprite } from './sprites.ts';
import { DEFAULT_SWITCHES, type Switches } from './switches.ts';
import { TOWNS, type Town, townOf } from './towns.ts';

export interface Request {
  readonly url: string;
  readonly cookie?: string;
  readonly userAgent?: string;
  readonly referer?: string;
}

export interface SiteOptions extends Partial<Switches> {
  readonly seed?: number;
  readonly roomsACity?: number;
  /**
   * The name of a city to replace with an invented one of about 420 stations, 27 lines and 12
   * districts. It has 12,000 rooms, unless `roomsACity` is given.
   */
  readonly largeTown?: string;
  /** The clock that stamps the entries of `log`, in milliseconds. */
  readonly now?: () => number;
}

const LOG_LENGTH = 5000;
const drawings = new Map<string, Uint8Array>();

function sprite(kind: SpriteKind, seed: number): Uint8Array {
  const [width, height] = SPRITE_SIZES[kind];
  const bytes = drawings.get(kind + seed) ?? drawSprite(spriteOrder(kind, seed), width, height);
  drawings.set(kind + seed, bytes);
  return bytes;
}

/** A stand-in for ziroom.com, with invented rooms. `answer` is all that a backend needs of it. */
export class FakeSite {
  readonly switches: Switches;
  readonly towns: readonly Town[];
  /** Asked before each page is served. */
  fault: (url: URL) => FaultKind | undefined = () => undefined;
  /** The latest requests, oldest first. */
  readonly log: (Request & { readonly isPage: boolean; readonly at: number })[] = [];
  private readonly inventory = new Map<Town, Room[]>();
  private serial = 0;

  constructor(private readonly options: SiteOptions = {}) {
    this.switches = { ...DEFAULT_SWITCHES, ...options };
    this.towns = TOWNS.map((town) => (town.name === options.largeTown ? enlarged(town) : town));
  }

  /** A city's inventory, which a test may change. */
  rooms(city: string): Room[] {
    const town = townOf(city, this.towns);
    if (!town) {
      return [];
    }
    const usualCount = town.name === this.options.largeTown ? ROOMS_OF_A_LARGE_TOWN : 1600;
    const rooms =
      this.inventory.get(town) ??
      inventRooms(town, this.options.roomsACity ?? usualCount, this.options.seed ?? 1);
    this.inventory.set(town, rooms);
    return rooms;
  }

  /** The room that a detail page shows, which may be a vacant one that no search finds. */
  listing(city: string, id: string): Room | undefined {
    return findListing(this.rooms(city), id)?.room;
  }

  /** The city's metro network, as the text of its file. */
  metroFile(city: string): string {
    return fakeMetroFile(city, this.towns);
  }

  /** The next pages are these faults, in turn. */
  failNext(...kinds: (FaultKind | undefined)[]): void {
    this.fault = () => kinds.shift();
  }

  pageLoads(): string[] {
    return this.log.filter(({ isPage }) => isPage).map(({ url }) => url);
  }

  /** The site's own record of what a list's address means, and of what is on one of its pages. */
  truth(
    address: string,
    page = 1,
  ): { filters: Record<string, unknown>; all: Room[]; onPage: Room[] } {
    const url = new URL(address);
    const catalogue = new Catalogue(townOf(url.host, this.towns) as Town, this.switches, 0);
    const query = catalogue.parse(url);
    const all = catalogue.find(query, this.rooms(url.host));
    return { filters: catalogue.filters(query), all, onPage: catalogue.paged(all, page).rooms };
  }

  answer(request: Request): Answer {
    const url = new URL(request.url);
    const isPage = !/\.(png|jpg|js|ico)$/.test(url.pathname);
    this.log.push({ ...request, isPage, at: this.options.now?.() ?? 0 });
    if (this.log.length > LOG_LENGTH) {
      this.log.shift();
    }
    const answer = isPage ? this.page(url, request) : this.asset(url);
    return { ...answer, delayMs: (answer.delayMs ?? 0) + this.switches.latencyMs };
  }

  private page(url: URL, { cookie = '', userAgent = '' }: Request): Answer {
    const { switches } = this;
    if (url.host === 'hot.ziroom.com') {
      return { status: 200, body: '<meta charset="utf-8"><p>请拖动滑块</p>' };
    }
    const town = townOf(url.host, this.towns);
    if (!town) {
      return FAULTS.forbidden;
    }
    const fault = this.fault(url);
    const breaks = fault === 'broken_off';
    if (fault && !breaks) {
      return FAULTS[fault];
    }
    if (switches.blocksHeadless && userAgent.includes('Headless')) {
      return FAULTS.empty_body;
    }
    if (switches.gate !== 'none' && !cookie.includes(PASS_COOKIE)) {
      return switches.gate === 'verification' ? FAULTS.verification : SELF_RELOADING;
    }

    const body = this.pageBody(town, url);
    return body ? { status: 200, breaks, body } : FAULTS.not_found;
  }

  private pageBody(town: Town, url: URL): string | undefined {
    const rooms = this.rooms(town.name);
    if (url.pathname.startsWith('/z/')) {
      return listPage(new Catalogue(town, this.switches, ++this.serial), url, rooms);
    }
    const id = /^\/x\/(\d+)\.html$/.exec(url.pathname)?.[1];
    const listing = id ? findListing(rooms, id) : undefined;
    return listing && detailPage(town, listing, this.switches);
  }

  private asset({ pathname }: URL): Answer {
    const { switches } = this;
    if (pathname.endsWith('.js')) {
      return FAULTS.hang;
    }
    // Such as /price/red.png, or /price/list-0001.png, where the digits are the seed.
    const [, kind, seed = switches.spriteSeed] =
      /^\/price\/(list|red|grey|detail|fee)(?:-(\d+))?\.png$/.exec(pathname) ?? [];
    const headers = { 'content-type': 'image/png' };
    if (!kind) {
      return { status: 200, headers, body: drawPhoto(pathname), delayMs: switches.imageDelayMs };
    }
    const body = sprite(kind as SpriteKind, Number(seed));
    const answers: Record<Switches['sprites'], () => Answer> = {
      served: () => ({ status: 200, headers, body }),
      missing: () => FAULTS.not_found,
      corrupt: () => ({ status: 200, headers, body: body.subarray(0, body.length >> 1) }),
      oversized: () => ({
        status: 200,
        headers,
        body: Buffer.concat([body, Buffer.alloc(2 << 20)]),
      }),
      endless: () => ({ ...answers.oversized(), staysOpen: true }),
      off_site: () => redirect(`https://cdn.example.test${pathname}`),
      hanging: () => FAULTS.hang,
    };
    return answers[switches.sprites]();
  }
}
