// What --help prints, in English.
import { CHANNEL_KINDS } from '@ziroom/driver/schemas';
import { CITY_NAMES } from '@ziroom/list-parser';

export const ENGLISH_HELP = {
  program: [
    'Find a home on ziroom.com (自如). With no arguments it serves MCP.',
    'Settings are ZIROOM_* variables; ZIROOM_BACKEND=fake tries it on invented data.',
  ].join('\n'),
  exitCodes: `
Exit codes:
  0  done                           4  the site blocked the request
  1  nothing found                  5  the site failed, was too slow, or has changed
  2  a bad argument or setting      6  no browser, or no display
  3  only partly done; see stderr   7  the data folder, the output, or a fault of ours`,
  headings: {
    usage: 'Usage:',
    arguments: 'Arguments:',
    options: 'Options:',
    commands: 'Commands:',
  },
  examples: 'Examples:',
  withDefault: (description: string, value: string): string => `${description} (default: ${value})`,
  help: 'display help for command',
  version: 'output the version number',
  output: {
    json: "print the tool's result as JSON",
    csv: 'print CSV that Excel opens',
    file: "write to a file, of the type that its name says, such as .csv or .json (PowerShell's > can garble Chinese)",
    open: 'make a page with photos, and open it; -o x.html or -o x.png keeps it',
    includeNotes: 'put your notes on the page; whoever is sent it can read them',
    quiet: 'print no progress',
  },
  search: {
    command: 'search, verify the filters, and rank the listings',
  },
  detail: {
    command: "print one listing's report, from the site or from a saved page",
    link: "the listing's link or id, share text that holds a link, or a saved .mhtml or .html file",
    html: 'read a saved page, whatever its name ends in',
    sprites: "where a saved page's price images are, if not in it or in its _files folder",
  },
  compare: {
    command: 'compare 2 to 10 listings side by side',
    links: "the listings' links or ids",
    commute:
      'a workplace, to add times and routes: a station, lng,lat or a map link; may be repeated',
    allPlans: 'show every payment plan, not only the advertised one',
    near: 'a workplace; the system is GCJ-02 (Amap, Tencent), BD-09 (Baidu) or WGS-84 (GPS)',
  },
  appraise: 'also estimate a fair rent, from similar listings near the station',
  market: {
    command: 'compare rents by district, business area, line or station',
    groupBy: 'district (the default), area, line or station',
    budgetIncludesFee: 'hold --budget against rent plus an estimated service fee',
    budget: 'count the listings within this rent',
  },
  mode: 'how you commute: metro (the default), bike_metro (cycle to the station), bike or walk',
  cityOfLink: 'the city, for a link or id that names none',
  mark: {
    command: 'save or reject a listing; rejected ones leave searches and watch reports',
    link: "the listing's link or id",
    mark: 'saved (the default), rejected, or none to remove the mark',
    markFlag: 'the mark, as a flag',
    note: 'why, in up to 2,000 characters',
  },
  marks: {
    command: 'list the saved and rejected listings',
    mark: 'saved, rejected, or all (the default)',
    commute: 'a workplace, for the page; give it once for each',
    refresh: 'read each again, and tell what has changed or gone',
  },
  watch: {
    command: 'tell what changed since last time',
    add: 'watch a search, or with --url alone one listing',
    belowFairRent: 'only rooms that cost less than their fair rent',
    minRentChange: 'ignore changes of rent until they add up to this',
    check:
      'print what changed; nothing if nothing did. Exits non-zero if a check failed or was partly blind',
    since: 'also repeat the changes recorded since then, such as 2026-12-25T08:00 or 昨天',
    list: 'list the watches, with their problems',
    remove: 'delete a watch and its history',
  },
  setup: {
    command:
      'add this server to your AI clients, check that it starts, and make a shortcut to the web app',
    clients: (names: readonly string[]): string =>
      `${names.join(', ')} (default: all that are installed)`,
    dryRun: 'say what would change, and change nothing',
    remove: 'take it out again',
    yes: 'do not ask first',
    noShortcut: 'leave the shortcut alone, as when you name a client',
  },
  shortcut: {
    command: 'make a shortcut that starts the web app',
    remove: 'delete it again',
  },
  commute: {
    command: 'estimate metro journeys, or list the stations in reach',
    city: 'the city, such as 北京',
    to: "up to 3 places: a station, lng,lat (then ,BD-09 or ,WGS-84 if not Amap's), a link from Amap or Baidu Maps, a listing's link, or with ZIROOM_AMAP_KEY a building's name",
    from: "up to 100 places or listings' links; without it, the stations in reach",
    mode: 'metro (the default), bike_metro (cycle to the station), bike or walk',
    maxMinutes: 'the limit, door to door (for stations, 45 if left out)',
  },
  alerts: {
    command: "send a watch's changes to your phone",
    add: 'ask for a key, webhook address or mailbox, and keep it if a test message is accepted',
    address: "leave it out, and be asked: an argument stays in the shell's history",
    kind: `for a server of your own: ${CHANNEL_KINDS.join(', ')}`,
    secret:
      "a robot's signing secret, a mailbox's 授权码, or an ntfy token; asked for with the address",
    dailyLimit: "messages a day, in place of the service's free quota",
    list: 'list the channels, with their secrets masked',
    test: 'send a test message to each channel, or to one',
    remove: 'remove a channel, by its name in the list',
    run: 'check the watches and push, until stopped',
    once: 'check and push now, whatever the hour, and end',
    every: 'minutes between runs, at least 10, or such as 每小时 (default: 30)',
    from: 'start of the hours (default: 08:00)',
    until: 'end of the hours, such as 22:30 or 11pm (default: 23:00)',
    schedule: "have the system's scheduler check and push",
    scheduleAction: 'on, off or status',
    dryRun: 'print what would be written and run, and change nothing',
  },
  clearMemory: 'forget what was read from the site, and the search history; watches and marks stay',
  doctor: {
    command:
      'check what setup and the schedule start, the browser, and each thing that we assume about the site (about 30 page loads)',
    city: 'the city to try',
    save: "write the pages and sprites seen, without cookies or stewards' details, for a bug report",
  },
  searchGroups: {
    place: 'Where (of --location, --area and --metro, the first with results serves):',
    filters: "The site's filters, by its own labels (a <list> is separated by commas):",
    rules: 'Rules that the site cannot filter by:',
    ranking: 'Ranking:',
    memory: 'Memory:',
  },
  /** By where the flag's value goes in the request. */
  searchFlags: {
    city: `${CITY_NAMES.join(' ')}, or pinyin`,
    url: 'a link from the site, in place of --city',
    'filters.location': 'a community, business area or station',
    'filters.area': 'districts (洪山) or business areas (洪山/光谷)',
    'filters.metro': 'lines (2号线) or stations (2号线/街道口)',
    'filters.rental_type': '合租 or 整租',
    'filters.rent': 'such as 2000-3000 or 3k以内, in place of the next two',
    'filters.rent.min': 'lowest monthly rent',
    'filters.rent.max': 'highest monthly rent, before the service fee',
    'filters.layout': '1居, 2居, 3居+; implies 整租',
    'filters.floor_area': 'such as 40-60㎡ (with 整租)',
    'filters.features': 'such as 有电梯, 独立阳台',
    'filters.orientation': '南, 北, 东, 西',
    'filters.heating': 'such as 集体供暖',
    'filters.promotion': 'a label of the row 优惠活动',
    'filters.style': 'a label of the row 装修风格',
    'filters.lease': 'such as 长租1年, 可短签',
    'filters.status': 'such as 可立即入住',
    'filters.other': 'any other row of the page',
    'rules.min_area': 'smallest floor area',
    'rules.max_rent_per_sqm': 'highest rent for each ㎡',
    'rules.max_metro_distance_m': 'longest walk to a station',
    'rules.exclude_top_floor': 'not on the top floor',
    'rules.exclude_ground_floor': 'not on the ground floor or below',
    'rules.required_tags': 'tags that it must all have',
    'rules.excluded_tags': 'tags that it must not have, such as 首次出租',
    'rules.roommate_gender': '男 or 女, for every roommate',
    'rules.max_monthly_total': 'highest monthly rent with the service fee',
    'rules.move_in_by': 'free by then, such as 2027-02-01, 2月1日 or 下个月初',
    'rules.lease_months': 'the lease that you want, such as 6 or 半年',
    'rules.min_vacant_rooms': 'fewest free rooms in the flat, this one included',
    'rules.max_bedrooms': 'most bedrooms in the flat, such as 3 or 三居',
    'rules.facing': 'facing one of these ways, such as 南,东',
    'rules.community': 'in one of these 小区, by their exact names',
    'rules.excluded_communities': 'in none of these 小区',
    commute:
      "a workplace and the longest trip, as 西二旗:45 or 西二旗:30:骑车; may be repeated. It is a station, lng,lat, a link from Amap or Baidu Maps, or with ZIROOM_AMAP_KEY a building's name",
    include_rejected: 'also show the listings that you marked as rejected',
    kinds: 'room (the default), apartment (自如寓)',
    picks: 'a few rooms to look at first, each with why',
    rank_by: 'rent, rent_per_sqm, area, metro_distance, commute or value (default: rent)',
    'filters.sort': "the site's order: price_asc, price_desc, area_asc, area_desc",
    limit: 'listings to print (default: 20)',
    max_pages: 'a cap for each site search (default: read until the best are proven)',
    max_age_minutes: 'how old a remembered fact may be (default: 30; 0 reads again)',
  },
};

export type HelpTexts = Readonly<typeof ENGLISH_HELP>;
