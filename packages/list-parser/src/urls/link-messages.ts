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
  listing: "a listing's link, such as https://wh.ziroom.com/x/123456.html",
  search: "a search's link, such as https://wh.ziroom.com/z/z2/",
};
const FOUND = { listing: 'a listing', search: 'a search', other: 'of another kind' };
const CITY_HOSTS = CITIES.map((city) => city.host).join(', ');

export function describeLinkProblem(problem: LinkProblem, wanted: LinkKind): string {
  switch (problem.kind) {
    case 'no_link':
      return `No web link was found in the text. Give ${WANTED[wanted]}.`;
    case 'several_links':
      return 'The text holds several different links or ids. Give one at a time.';
    case 'apartment':
      return (
        'This is a 自如寓 (apartment) link, whose pages are built differently and are not read. ' +
        'Open it in a browser.'
      );
    case 'mobile':
      return (
        "This is a mobile link, whose ids differ from the website's, so it cannot be mapped. " +
        `Search for the community by keyword, or give ${WANTED[wanted]}.`
      );
    case 'mobile_filters':
      return (
        "This mobile search has filters, whose codes may differ from the website's. " +
        `Give the city and the filters by name, or ${WANTED[wanted]}.`
      );
    case 'house_code':
      return (
        "This looks like the 编号 on a listing's page, which is not the id in its link. " +
        `Give ${WANTED[wanted]}.`
      );
    case 'inexact_number':
      return "This number is not a listing's id, or is too long to stay exact. Give it as text.";
    case 'city_needed':
      return (
        `This does not say which city the ${wanted} is in. Give city as well (--city on the ` +
        `command line), and ask the renter if it is not known: ${CITY_NAMES.join(', ')}.`
      );
    case 'no_city_or_url':
      return 'Give either city or url.';
    case 'too_long':
      return (
        `The text is over the limit of ${problem.limit} characters. ` +
        `Give just ${WANTED[wanted]}.`
      );
    case 'foreign_host':
      return `${problem.hostname} is not a Ziroom host. Give ${WANTED[wanted]}.`;
    case 'unknown_city_host':
      return `${problem.hostname} is none of the city sites (${CITY_HOSTS}).`;
    case 'wrong_kind':
      return `This Ziroom link is ${FOUND[problem.found]}. Give ${WANTED[wanted]}.`;
    case 'city_differs':
      return (
        `The url is a search in ${problem.linkCity}, ` +
        `but city is ${JSON.stringify(problem.typedCity)}. Give only one of them.`
      );
  }
}
