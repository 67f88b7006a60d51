// Everything on a detail page but its prices. Facts are found by their labels, wherever those have moved.
import { isInChina, toGcj02 } from './coordinates.ts';
import {
  all,
  attribute,
  classesOf,
  type Element,
  one,
  oneLine,
  parentOf,
  siteConfig,
  text,
  texts,
  webUrl,
} from './html.ts';
import { type Listing, present } from './schemas.ts';
import { areaIn, floorsIn, metroIn, orientationIn, placeInCrumb, statusOf } from './wording.ts';

export type ListingFacts = Omit<Listing, 'payments' | 'warnings'>;

const TOOLTIP = '.distance_tip';
/** A page has a dozen. The cut keeps a runaway one from taking quadratic time. */
const MOST_LABELS = 60;

/** Each label's value: the one in the nearest box around it that holds no other label, whose value it could be. */
function labelled(root: Element | undefined, label: string, value: string): Map<string, string> {
  const pairs = all(root, label)
    .slice(0, MOST_LABELS)
    .map((element) => {
      const boxes = [parentOf(element), parentOf(parentOf(element))].filter((box) => all(box, label).length === 1);
      const name = text(element).replace(/\s|[:：]$/g, '');
      return [name, text(boxes.map((box) => one(box, value)).find(Boolean), TOOLTIP)] as const;
    });
  return new Map(pairs.filter(([name, fact]) => name && fact && !/^(-+|暂无.*)$/.test(fact)).reverse());
}

function place(root: Element): Pick<Listing, 'city' | 'district' | 'area_name'> {
  const crumbs = texts(one(root, '.Z_bread'), 'a:not(.deal_error)');
  const { district, areaName } = placeInCrumb(crumbs[1] ?? '');
  return {
    city: /^(.+)租房$/.exec(crumbs[0] ?? '')?.[1],
    district,
    area_name: areaName || crumbs[2],
  };
}

function position(config: Readonly<Record<string, unknown>>): Pick<Listing, 'coordinates' | 'coordinates_gcj02'> {
  const [lng = 0, lat = 0] = Array.isArray(config.resblockPosition) ? config.resblockPosition.map(Number) : [];
  if (!isInChina({ lng, lat })) return {};
  const coordinates = { lng, lat, system: 'BD-09' } as const;
  return { coordinates, coordinates_gcj02: toGcj02(coordinates) };
}

function rentalMode(title: string, isWhole: unknown): string | undefined {
  const byTitle = /^(?:自如)?(整租|合租|友家)/.exec(title)?.[1];
  if (byTitle) return byTitle === '整租' ? '整租' : '合租';
  if (isWhole !== undefined) return Number(isWhole) === 1 ? '整租' : '合租';
  return /\d+卧$/.test(title) ? '合租' : undefined;
}

function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

export function titleOf(root: Element): Element | undefined {
  return one(root, '.Z_name') ?? one(root, '.Z_info_aside h1');
}

export function listingFacts(root: Element, base: string): ListingFacts {
  const config = siteConfig(root);
  const title = text(titleOf(root));
  const village = labelled(one(root, '#villageinfo'), '.label', '.value');
  const facts = new Map([
    ...labelled(root, '.info_label', '.info_value, .info_value_active'),
    ...labelled(root, '.la:not(label *)', '.va'),
    ...labelled(one(root, '.Z_home_info') ?? one(root, '.Z_home_b'), 'dt', 'dd'),
  ]);
  const labelLike = (pattern: RegExp): string | undefined => [...facts.keys()].find((label) => pattern.test(label));
  const fact = (pattern: RegExp): string => facts.get(labelLike(pattern) ?? '') ?? '';
  const tags = texts(root, '.Z_tags .tag:not(.Z_house_item *)');
  const lift = fact(/电梯/);
  const air = one(root, '#areacheck');
  const steward = one(root, '.Z_keeper_info');
  const photos = all(one(root, '#Z_swiper_box'), 'li.Z_slider:not([data-type=video], [data-type=vr]) img').flatMap(
    (photo) => webUrl(attribute(photo, 'src'), base)?.href ?? [],
  );
  const named = typeof config.resblock_name === 'string' ? oneLine(config.resblock_name) : '';
  const activities = all(root, '.Z_activity li').map((row) => [text(one(row, '.label')), text(row, '.label')]);

  return {
    title,
    kind: 'room',
    listing_id: /^\d+$/.exec(String(config.invNo))?.[0],
    code: /编号\s*[:：]?\s*([\w-]+)/.exec(text(one(root, '.house_sourcecode')))?.[1],
    ...place(root),
    community: named || text(one(root, '.Z_village_info h3')) || /^自如[^·]*·(.+)·[^·]*$/.exec(title)?.[1],
    rental_mode: rentalMode(title, config.is_whole),
    layout: fact(/户型/),
    area: areaIn(fact(/面积/)),
    area_basis: labelLike(/.面积$/),
    ...floorsIn(fact(/楼层/)),
    orientation: orientationIn(fact(/朝向/)),
    metro: metroIn(fact(/位置|交通|地铁/)),
    status: statusOf(classesOf(one(titleOf(root), '.status')), tags),
    available: fact(/入住/),
    lease: fact(/签约时长|租期/),
    tags,
    elevator: /^(有|是)/.test(lift) ? true : /^(无|否|没)/.test(lift) ? false : undefined,
    built_year: Number(/(?:19|20)\d\d/.exec(fact(/年代/) || (village.get('建筑年代') ?? ''))?.[0]) || undefined,
    heating: fact(/供暖/) || village.get('供暖方式'),
    lock: fact(/门锁/),
    promotions: unlessEmpty(activities.map((parts) => parts.filter(Boolean).join('：')).filter(Boolean)),
    facilities: unlessEmpty(texts(root, '.Z_info_icons dt').filter((name) => !['更多', '收起'].includes(name))),
    description: text(one(root, '.Z_rent_desc')),
    air_quality: unlessEmpty(
      present({
        tested_on: fact(/检测日期|检测时间/),
        report_url: webUrl(attribute(one(air, 'a[href]'), 'href'), base)?.href,
        vacant_for: fact(/空置/),
        note: one(air, '.info_label') ? undefined : text(air, `h2, ${TOOLTIP}`),
      }),
    ),
    community_info: unlessEmpty(Object.fromEntries([...village].reverse())),
    ...position(config),
    photos: unlessEmpty([...new Set(photos)]),
    steward: unlessEmpty(present({ name: text(one(steward, '.n'), '.t'), phone: text(one(steward, '.t')) })),
  };
}
