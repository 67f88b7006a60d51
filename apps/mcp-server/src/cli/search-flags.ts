import { tidy } from '@ziroom/driver/internal';
import { type Command, InvalidArgumentError, Option } from 'commander';

/** [flags, help, where the value goes in the request]. A flag whose value is `<list>` takes several. */
type Flag = readonly [flags: string, help: string, path: string];

const GROUPS: Readonly<Record<string, readonly Flag[]>> = {
  'Where (of --location, --area and --metro, the first with results serves):': [
    ['--city <name>', '北京 上海 深圳 杭州 南京 成都 武汉 广州 天津 苏州, or pinyin', 'city'],
    ['--url <link>', 'a link from the site, in place of --city', 'url'],
    ['--keyword, --location <text>', 'a community, business area or station', 'filters.location'],
    ['--area <list>', 'districts (洪山) or business areas (洪山/光谷)', 'filters.area'],
    ['--metro <list>', 'lines (2号线) or stations (2号线/街道口)', 'filters.metro'],
  ],
  "The site's filters, by its own labels (a <list> is separated by commas):": [
    ['--type, --rental-type <list>', '合租 or 整租', 'filters.rental_type'],
    ['--min-rent <yuan>', 'lowest monthly rent', 'filters.rent.min'],
    ['--max-rent <yuan>', 'highest monthly rent, before the service fee', 'filters.rent.max'],
    ['--layout <list>', '1居, 2居, 3居+ (with 整租)', 'filters.layout'],
    ['--floor-area <list>', 'such as 40-60㎡ (with 整租)', 'filters.floor_area'],
    ['--features <list>', 'such as 有电梯, 独立阳台', 'filters.features'],
    ['--orientation <list>', '南, 北, 东, 西', 'filters.orientation'],
    ['--heating <list>', 'such as 集体供暖', 'filters.heating'],
    ['--promotion <list>', 'a label of the row 优惠活动', 'filters.promotion'],
    ['--style <list>', 'a label of the row 装修风格', 'filters.style'],
    ['--lease <list>', 'such as 长租1年, 可短签', 'filters.lease'],
    ['--status <list>', 'such as 可立即入住', 'filters.status'],
    ['--other <row=list>', 'any other row of the page', 'filters.other'],
  ],
  'Rules that the site cannot filter by:': [
    ['--min-area <㎡>', 'smallest floor area', 'rules.min_area'],
    ['--max-rent-per-sqm <yuan>', 'highest rent for each ㎡', 'rules.max_rent_per_sqm'],
    ['--max-metro-distance <m>', 'longest walk to a station', 'rules.max_metro_distance_m'],
    ['--exclude-top-floor', 'not on the top floor', 'rules.exclude_top_floor'],
    ['--exclude-ground-floor', 'not on the ground floor or below', 'rules.exclude_ground_floor'],
    ['--required-tags <list>', 'tags that it must all have', 'rules.required_tags'],
    ['--excluded-tags <list>', 'tags that it must not have, such as 首次出租', 'rules.excluded_tags'],
    ['--roommate-gender <gender>', '男 or 女, for every roommate', 'rules.roommate_gender'],
    ['--kinds <list>', 'room (the default), apartment (自如寓)', 'kinds'],
  ],
};

const RANKING: readonly Flag[] = [
  ['--rank-by <fact>', 'rent, rent_per_sqm, area or metro_distance', 'rank_by'],
  ['--sort <order>', "the site's order: price_asc, price_desc, area_asc, area_desc", 'filters.sort'],
  ['--limit <count>', 'listings to print (default: 20)', 'limit'],
  ['--max-pages <count>', 'pages to read for each site search (default: 3)', 'max_pages'],
];

function list(text: string): string[] {
  return text.split(/[,，、]/).filter((label) => label.trim());
}

function parserFor(flags: string): (text: string, earlier: unknown) => unknown {
  const joined = (earlier: unknown, more: unknown[]): unknown[] => [
    ...(Array.isArray(earlier) ? earlier : []),
    ...more,
  ];
  if (flags.endsWith('<list>')) return (text, earlier) => joined(earlier, list(text));
  if (flags.endsWith('<row=list>')) {
    return (text, earlier) => {
      const [, field_id, values] = /^(.+?)=(.+)$/.exec(tidy(text)) ?? [];
      if (!values) throw new InvalidArgumentError('Write it as row=label, such as 楼层=高层.');
      return joined(earlier, [{ field_id, values: list(values) }]);
    };
  }
  return (text, earlier) => {
    if (earlier !== undefined) throw new InvalidArgumentError('It takes one value, and was given already.');
    return text;
  };
}

/** Adds the flags of a search. Returns the way to read them as a request, whose texts the tool then coerces and checks. */
export function addSearchFlags(command: Command, { ranking = true } = {}): () => Record<string, unknown> {
  const groups = Object.entries({ ...GROUPS, ...(ranking && { 'Ranking:': RANKING }) });
  const added = groups.flatMap(([heading, flags]) =>
    flags.map(([spelling, help, path]) => {
      const option = new Option(spelling, help).helpGroup(heading);
      command.addOption(option.required ? option.argParser(parserFor(spelling)) : option);
      return { name: option.attributeName(), path: path.split('.') };
    }),
  );
  return () => {
    const request: Record<string, unknown> = {};
    for (const { name, path } of added.filter((flag) => command.getOptionValue(flag.name) !== undefined)) {
      let holder = request;
      for (const key of path.slice(0, -1)) {
        holder[key] ??= {};
        holder = holder[key] as Record<string, unknown>;
      }
      holder[path.at(-1) ?? ''] = command.getOptionValue(name);
    }
    return request;
  };
}
