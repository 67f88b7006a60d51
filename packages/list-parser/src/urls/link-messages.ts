import { bilingual, inChinese } from '@ziroom/core';
import { CITIES, CITY_NAMES } from './cities.ts';

export type LinkKind = 'listing' | 'search';

/** Why pasted text was refused. */
export type LinkProblem =
  | { readonly kind: 'no_link' | 'several_links' | 'apartment' | 'mobile' | 'no_city_or_url' }
  | { readonly kind: 'house_code' | 'inexact_number' | 'city_needed' | 'mobile_filters' }
  | { readonly kind: 'too_long'; readonly limit: number }
  | { readonly kind: 'foreign_host' | 'unknown_city_host'; readonly hostname: string }
  | { readonly kind: 'wrong_kind'; readonly found: LinkKind | 'other' }
  | { readonly kind: 'city_differs'; readonly linkCity: string; readonly typedCity: string };

const WANTED = {
  listing: bilingual(
    "a listing's link, such as https://wh.ziroom.com/x/123456.html",
    '房源链接，例如 https://wh.ziroom.com/x/123456.html',
  ),
  search: bilingual(
    "a search's link, such as https://wh.ziroom.com/z/z2/",
    '搜索页的链接，例如 https://wh.ziroom.com/z/z2/',
  ),
};
const FOUND = {
  listing: bilingual('a listing', '一套房源'),
  search: bilingual('a search', '一个搜索'),
  other: bilingual('of another kind', '其他页面'),
};
const CITY_HOSTS = CITIES.map((city) => city.host).join(', ');

export function describeLinkProblem(problem: LinkProblem, wanted: LinkKind): string {
  switch (problem.kind) {
    case 'no_link':
      return bilingual(
        `No web link was found in the text. Give ${WANTED[wanted]}.`,
        `这段文字里没有网址。请提供${inChinese(WANTED[wanted])}`,
      );
    case 'several_links':
      return bilingual(
        'The text holds several different links or ids. Give one at a time.',
        '这段文字里有好几个不同的链接或编号。请一次给一个。',
      );
    case 'apartment':
      return bilingual(
        'This is a 自如寓 (apartment) link, whose pages are built differently and are not read. ' +
          'Open it in a browser.',
        '这是自如寓的链接，它的页面结构不同，本程序读不了。请用浏览器打开。',
      );
    case 'mobile':
      return bilingual(
        "This is a mobile link, whose ids differ from the website's, so it cannot be mapped. " +
          `Search for the community by keyword, or give ${WANTED[wanted]}.`,
        `这是手机版链接，编号和电脑版不同，对应不上。请用小区名搜索，或提供${inChinese(WANTED[wanted])}`,
      );
    case 'mobile_filters':
      return bilingual(
        "This mobile search has filters, whose codes may differ from the website's. " +
          `Give the city and the filters by name, or ${WANTED[wanted]}.`,
        `这个手机版搜索带有筛选条件，它们的代码可能和电脑版不同。请直接写出城市和条件，或提供${inChinese(WANTED[wanted])}`,
      );
    case 'house_code':
      return bilingual(
        "This looks like the 编号 on a listing's page, which is not the id in its link. " +
          `Give ${WANTED[wanted]}.`,
        `这像是房源页面上的“编号”，不是链接里的那串数字。请提供${inChinese(WANTED[wanted])}`,
      );
    case 'inexact_number':
      return bilingual(
        "This number is not a listing's id, or is too long to stay exact. Give it as text.",
        '这个数字不是房源编号，或者太长而不再准确。请当作文字传入。',
      );
    case 'city_needed':
      return bilingual(
        `This does not say which city the ${wanted} is in. Give city as well (--city on the ` +
          `command line), and ask the renter if it is not known: ${CITY_NAMES.join(', ')}.`,
        `看不出是哪个城市。请加上 --city，可选：${CITY_NAMES.join('、')}。`,
      );
    case 'no_city_or_url':
      return bilingual('Give either city or url.', '请用 --city 指定城市，或用 --url 给出链接。');
    case 'too_long':
      return bilingual(
        `The text is over the limit of ${problem.limit} characters. ` +
          `Give just ${WANTED[wanted]}.`,
        `文字超过了 ${problem.limit} 个字的上限。请只提供${inChinese(WANTED[wanted])}`,
      );
    case 'foreign_host':
      return bilingual(
        `${problem.hostname} is not a Ziroom host. Give ${WANTED[wanted]}.`,
        `${problem.hostname} 不是自如的网站。请提供${inChinese(WANTED[wanted])}`,
      );
    case 'unknown_city_host':
      return bilingual(
        `${problem.hostname} is none of the city sites (${CITY_HOSTS}).`,
        `${problem.hostname} 不是自如的城市站点（${CITY_HOSTS}）。`,
      );
    case 'wrong_kind':
      return bilingual(
        `This Ziroom link is ${FOUND[problem.found]}. Give ${WANTED[wanted]}.`,
        `这个自如链接指向的是${inChinese(FOUND[problem.found])}。请提供${inChinese(WANTED[wanted])}`,
      );
    case 'city_differs':
      return bilingual(
        `The url is a search in ${problem.linkCity}, ` +
          `but city is ${JSON.stringify(problem.typedCity)}. Give only one of them.`,
        `链接搜的是${problem.linkCity}，城市却填了 ${JSON.stringify(problem.typedCity)}。两者只给一个即可。`,
      );
  }
}
