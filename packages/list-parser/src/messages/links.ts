// Why a pasted link or a typed city is refused, and what to give instead.
import type { Messages } from '@ziroom/core';
import { CITIES, CITY_NAMES, type UnknownCity } from '../urls/cities.ts';

export type LinkKind = 'listing' | 'search';

export type LinkProblem =
  | { readonly code: 'link_not_found' | 'links_several' | 'link_to_apartment' | 'link_is_mobile' }
  | { readonly code: 'link_has_mobile_filters' | 'link_is_house_code' | 'link_id_inexact' }
  | { readonly code: 'link_names_no_city' | 'city_or_url_needed' | 'link_is_map' }
  | {
      readonly code: 'link_only_names_community';
      readonly community: string;
      readonly city?: string;
    }
  | { readonly code: 'link_text_too_long'; readonly limit: number }
  | { readonly code: 'link_host_foreign' | 'link_host_no_city'; readonly hostname: string }
  | { readonly code: 'link_of_wrong_kind'; readonly found: LinkKind | 'other' }
  | { readonly code: 'link_city_differs'; readonly linkCity: string; readonly typedCity: string };

export type LinkNote = (LinkProblem & { readonly wanted: LinkKind }) | UnknownCity;

const WANTED = {
  listing: "a listing's link, such as https://wh.ziroom.com/x/123456.html",
  search: "a search's link, such as https://wh.ziroom.com/z/z2/",
};
const WANTED_IN_CHINESE = {
  listing: '房源链接，例如 https://wh.ziroom.com/x/123456.html',
  search: '搜索页的链接，例如 https://wh.ziroom.com/z/z2/',
};
const FOUND = { listing: 'a listing', search: 'a search', other: 'of another kind' };
const FOUND_IN_CHINESE = { listing: '一套房源', search: '搜索结果', other: '其他页面' };
const CITY_HOSTS = CITIES.map((city) => city.host);

export const LINK_MESSAGES: Messages<LinkNote> = {
  en: {
    link_not_found: ({ wanted }) => `No web link was found in the text. Give ${WANTED[wanted]}.`,
    links_several: () => 'The text holds several different links or ids. Give one at a time.',
    link_to_apartment: () =>
      'This is a 自如寓 (apartment) link, whose pages are built differently and are not read. Open it in a browser.',
    link_is_mobile: ({ wanted }) =>
      `This is a mobile link, whose ids differ from the website's, so it cannot be mapped. Search for the community by keyword, or give ${WANTED[wanted]}.`,
    link_has_mobile_filters: ({ wanted }) =>
      `This mobile search has filters, whose codes may differ from the website's. Give the city and the filters by name, or ${WANTED[wanted]}.`,
    link_only_names_community: ({ community, city }) =>
      `This text has no link that leads to the website's listing, but it names the community ${community}. Search ${city ?? 'its city'} with ${JSON.stringify({ city, filters: { location: community } })}, and pick the room by its title and rent.`,
    link_is_map: ({ wanted }) =>
      `This is Ziroom's map (地图找房), whose address holds neither a listing nor the filters. Search by the place, station or commute instead, or give ${WANTED[wanted]}.`,
    link_is_house_code: ({ wanted }) =>
      `This looks like the 编号 on a listing's page, which is not the id in its link. Give ${WANTED[wanted]}.`,
    link_id_inexact: () =>
      "This number is not a listing's id, or is too long to stay exact. Give it as text.",
    link_names_no_city: ({ wanted }) =>
      `This does not say which city the ${wanted} is in. Give city as well, and ask the renter if it is not known: ${CITY_NAMES.join(', ')}.`,
    city_or_url_needed: () => 'Give either city or url.',
    link_text_too_long: ({ limit, wanted }) =>
      `The text is over the limit of ${limit} characters. Give just ${WANTED[wanted]}.`,
    link_host_foreign: ({ hostname, wanted }) =>
      `${hostname} is not a Ziroom host. Give ${WANTED[wanted]}.`,
    link_host_no_city: ({ hostname }) =>
      `${hostname} is none of the city sites (${CITY_HOSTS.join(', ')}).`,
    link_of_wrong_kind: ({ found, wanted }) =>
      `This Ziroom link is ${FOUND[found]}. Give ${WANTED[wanted]}.`,
    link_city_differs: ({ linkCity, typedCity }) =>
      `The url is a search in ${linkCity}, but city is ${JSON.stringify(typedCity)}. Give only one of them.`,
    city_unknown: ({ typed }) =>
      `Ziroom has no site for ${JSON.stringify(typed)}. Choose from: ${CITY_NAMES.join(', ')}.`,
  },
  zh: {
    link_not_found: ({ wanted }) => `这段文字里没有网址。请提供${WANTED_IN_CHINESE[wanted]}`,
    links_several: () => '这段文字里有好几个不同的链接或编号。请一次给一个。',
    link_to_apartment: () => '这是自如寓的链接，它的页面结构不同，本程序读不了。请用浏览器打开。',
    link_is_mobile: ({ wanted }) =>
      `这是手机版链接，编号和电脑版不同，对应不上。请用小区名搜索，或提供${WANTED_IN_CHINESE[wanted]}`,
    link_has_mobile_filters: ({ wanted }) =>
      `这个手机版搜索带有筛选条件，它们的代码可能和电脑版不同。请直接写出城市和条件，或提供${WANTED_IN_CHINESE[wanted]}`,
    link_only_names_community: ({ community, city }) =>
      `这段文字里没有能对应到电脑版房源的链接，但提到了小区“${community}”。请在${city ?? '它所在的城市'}用关键词“${community}”搜索，再按标题和租金找到这一间。`,
    link_is_map: ({ wanted }) =>
      `这是自如“地图找房”的链接，里面既没有房源，也没有筛选条件。请直接按地点、地铁站或通勤搜索，或提供${WANTED_IN_CHINESE[wanted]}`,
    link_is_house_code: ({ wanted }) =>
      `这像是房源页面上的“编号”，不是链接里的那串数字。请提供${WANTED_IN_CHINESE[wanted]}`,
    link_id_inexact: () => '这个数字不是房源编号，或者位数太多，已经不准确。请把它当作文字传入。',
    link_names_no_city: () => `看不出是哪个城市。请同时指定城市，可选：${CITY_NAMES.join('、')}。`,
    city_or_url_needed: () => '请指定城市，或给出搜索页的链接。',
    link_text_too_long: ({ limit, wanted }) =>
      `文字超过了 ${limit} 个字的上限。请只提供${WANTED_IN_CHINESE[wanted]}`,
    link_host_foreign: ({ hostname, wanted }) =>
      `${hostname} 不是自如的网站。请提供${WANTED_IN_CHINESE[wanted]}`,
    link_host_no_city: ({ hostname }) =>
      `${hostname} 不是自如的城市站点（${CITY_HOSTS.join('、')}）。`,
    link_of_wrong_kind: ({ found, wanted }) =>
      `这个自如链接指向的是${FOUND_IN_CHINESE[found]}。请提供${WANTED_IN_CHINESE[wanted]}`,
    link_city_differs: ({ linkCity, typedCity }) =>
      `链接搜的是${linkCity}，城市却填了“${typedCity}”。两者只给一个即可。`,
    city_unknown: ({ typed }) => `自如没有“${typed}”这个城市。可选：${CITY_NAMES.join('、')}。`,
  },
};
