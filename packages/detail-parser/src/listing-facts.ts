// Everything on a detail page but its prices and its roommates.

import { isInChina, type Listing, omitBlanks, toGcj02 } from '@ziroom/core';
import { readAmenities } from './amenities.ts';
import {
  all,
  attribute,
  classesOf,
  type Element,
  one,
  oneLine,
  siteConfig,
  text,
  texts,
  webUrl,
} from './html.ts';
import {
  findLabel,
  type LabelledValues,
  readLabelledValues,
  TOOLTIP,
  valueFor,
} from './labelled-values.ts';
import { findTitle, readOwnAddress } from './listing-page.ts';
import { readFloorPlan, readPhotos, readVrUrl } from './photos.ts';
import { areaIn, floorsIn, metroIn, orientationIn, placeInCrumb, statusOf } from './wording.ts';

export type ListingFacts = Omit<Listing, 'payments' | 'warnings'>;

function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

function readHomeValues(root: Element): LabelledValues {
  const summary = one(root, '.Z_home_info') ?? one(root, '.Z_home_b');
  return new Map([
    ...readLabelledValues(root, '.info_label', '.info_value, .info_value_active'),
    ...readLabelledValues(root, '.la:not(label *)', '.va'),
    ...readLabelledValues(summary, 'dt', 'dd'),
  ]);
}

function readCode(root: Element): string | undefined {
  const words = text(one(root, '.house_sourcecode'));
  return /编号\s*[:：]?\s*(?<code>[\w-]+)/.exec(words)?.groups?.code;
}

/** From breadcrumbs such as `上海租房 / 静安区曹家渡`. */
function readPlace(root: Element): Pick<Listing, 'city' | 'district' | 'area_name'> {
  const [cityCrumb = '', placeCrumb = '', nextCrumb] = texts(
    one(root, '.Z_bread'),
    'a:not(.deal_error)',
  );
  const { district, areaName } = placeInCrumb(placeCrumb);
  return {
    city: /^(?<city>.+)租房$/.exec(cityCrumb)?.groups?.city,
    district,
    area_name: areaName || nextCrumb,
  };
}

function readCommunity(root: Element, title: string, nameInConfig: unknown): string | undefined {
  const fromConfig = typeof nameInConfig === 'string' ? oneLine(nameInConfig) : '';
  const fromHeading = text(one(root, '.Z_village_info h3'));
  // 自如友家·示例花园·3居室-01卧
  const fromTitle = /^自如[^·]*·(?<name>.+)·[^·]*$/.exec(title)?.groups?.name;
  return fromConfig || fromHeading || fromTitle;
}

function readRentalMode(title: string, isWholeInConfig: unknown): string | undefined {
  const prefix = /^(?:自如)?(?<mode>整租|合租|友家)/.exec(title)?.groups?.mode;
  if (prefix) {
    return prefix === '整租' ? '整租' : '合租';
  }
  if (isWholeInConfig !== undefined) {
    return Number(isWholeInConfig) === 1 ? '整租' : '合租';
  }
  const namesOneBedroom = /\d+卧$/.test(title);
  return namesOneBedroom ? '合租' : undefined;
}

function yesOrNoIn(words: string): boolean | undefined {
  if (/^(有|是)/.test(words)) {
    return true;
  }
  return /^(无|否|没)/.test(words) ? false : undefined;
}

function yearIn(words: string | undefined): number | undefined {
  const year = words?.match(/(?:19|20)\d\d/)?.[0];
  return year === undefined ? undefined : Number(year);
}

function readPromotions(root: Element): string[] {
  const promotions = all(root, '.Z_activity li').map((row) => {
    const label = text(one(row, '.label'));
    const terms = text(row, '.label');
    return [label, terms].filter(Boolean).join('：');
  });
  return promotions.filter(Boolean);
}

function readFacilities(root: Element): string[] {
  const buttons = ['更多', '收起'];
  return texts(root, '.Z_info_icons dt').filter((name) => !buttons.includes(name));
}

function readAirQuality(
  root: Element,
  home: LabelledValues,
  base: string,
): NonNullable<Listing['air_quality']> {
  const section = one(root, '#areacheck');
  return omitBlanks({
    tested_on: valueFor(home, /检测日期|检测时间/),
    report_url: webUrl(attribute(one(section, 'a[href]'), 'href'), base)?.href,
    vacant_for: valueFor(home, /空置/),
    note: one(section, '.info_label') ? undefined : text(section, `h2, ${TOOLTIP}`),
  });
}

function readCoordinates(position: unknown): Pick<Listing, 'coordinates' | 'coordinates_gcj02'> {
  if (!Array.isArray(position)) {
    return {};
  }
  const coordinates = {
    lng: Number(position[0]),
    lat: Number(position[1]),
    system: 'BD-09',
  } as const;
  return isInChina(coordinates) ? { coordinates, coordinates_gcj02: toGcj02(coordinates) } : {};
}

function readSteward(root: Element): NonNullable<Listing['steward']> {
  const steward = one(root, '.Z_keeper_info');
  return omitBlanks({ name: text(one(steward, '.n'), '.t'), phone: text(one(steward, '.t')) });
}

export function readListingFacts(root: Element, base: string): ListingFacts {
  const config = siteConfig(root);
  const heading = findTitle(root);
  const title = text(heading);
  const home = readHomeValues(root);
  const community = readLabelledValues(one(root, '#villageinfo'), '.label', '.value');
  const tags = texts(root, '.Z_tags .tag:not(.Z_house_item *)');
  return {
    title,
    kind: 'room',
    listing_id: readOwnAddress(root).listingId,
    code: readCode(root),
    ...readPlace(root),
    community: readCommunity(root, title, config.resblock_name),
    rental_mode: readRentalMode(title, config.is_whole),
    layout: valueFor(home, /户型/),
    area: areaIn(valueFor(home, /面积/)),
    area_basis: findLabel(home, /.面积$/),
    ...floorsIn(valueFor(home, /楼层/)),
    orientation: orientationIn(valueFor(home, /朝向/)),
    metro: metroIn(valueFor(home, /位置|交通|地铁/)),
    status: statusOf(classesOf(one(heading, '.status')), tags),
    available: valueFor(home, /入住/),
    lease: valueFor(home, /签约时长|租期/),
    tags,
    elevator: yesOrNoIn(valueFor(home, /电梯/)),
    ...readAmenities(home, [...tags, ...readFacilities(root)]),
    built_year: yearIn(valueFor(home, /年代/) || community.get('建筑年代')),
    heating: valueFor(home, /供暖/) || community.get('供暖方式'),
    lock: valueFor(home, /门锁/),
    promotions: unlessEmpty(readPromotions(root)),
    facilities: unlessEmpty(readFacilities(root)),
    description: text(one(root, '.Z_rent_desc')),
    air_quality: unlessEmpty(readAirQuality(root, home, base)),
    community_info: unlessEmpty(Object.fromEntries([...community].toReversed())),
    ...readCoordinates(config.resblockPosition),
    photos: unlessEmpty(readPhotos(root, base)),
    floor_plan: readFloorPlan(root, base),
    vr_url: readVrUrl(root, base),
    steward: unlessEmpty(readSteward(root)),
  };
}
