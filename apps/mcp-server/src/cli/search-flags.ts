import { tidy } from '@ziroom/core';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addCommute, withModeFlag } from './commute-flags.ts';
import { HELP } from './help.ts';
import { say } from './terminal.ts';

type FlagGroup = keyof typeof HELP.searchGroups;
type TypedRequest = Record<string, unknown>;
/** `path` is where the value goes in the request. A flag whose value is `<list>` takes several. */
type Flag = readonly [spelling: string, path: keyof typeof HELP.searchFlags];

export const MAX_AGE_FLAG = '--max-age-minutes <minutes>';

const FLAGS: Readonly<Record<FlagGroup, readonly Flag[]>> = {
  place: [
    ['--city <name>', 'city'],
    ['--url <link>', 'url'],
    ['--keyword, --location <text>', 'filters.location'],
    ['--area <list>', 'filters.area'],
    ['--metro <list>', 'filters.metro'],
  ],
  filters: [
    ['--type, --rental-type <list>', 'filters.rental_type'],
    ['--rent <range>', 'filters.rent'],
    ['--min-rent <yuan>', 'filters.rent.min'],
    ['--max-rent <yuan>', 'filters.rent.max'],
    ['--layout <list>', 'filters.layout'],
    ['--floor-area <list>', 'filters.floor_area'],
    ['--features <list>', 'filters.features'],
    ['--orientation <list>', 'filters.orientation'],
    ['--heating <list>', 'filters.heating'],
    ['--promotion <list>', 'filters.promotion'],
    ['--style <list>', 'filters.style'],
    ['--lease <list>', 'filters.lease'],
    ['--status <list>', 'filters.status'],
    ['--other <row=list>', 'filters.other'],
  ],
  rules: [
    ['--min-area <㎡>', 'rules.min_area'],
    ['--max-rent-per-sqm <yuan>', 'rules.max_rent_per_sqm'],
    ['--max-metro-distance <m>', 'rules.max_metro_distance_m'],
    ['--exclude-top-floor', 'rules.exclude_top_floor'],
    ['--exclude-ground-floor', 'rules.exclude_ground_floor'],
    ['--required-tags <list>', 'rules.required_tags'],
    ['--excluded-tags <list>', 'rules.excluded_tags'],
    ['--roommate-gender <gender>', 'rules.roommate_gender'],
    ['--max-monthly-total <yuan>', 'rules.max_monthly_total'],
    ['--move-in-by <date>', 'rules.move_in_by'],
    ['--lease-months <months>', 'rules.lease_months'],
    ['--min-vacant-rooms <count>', 'rules.min_vacant_rooms'],
    ['--max-bedrooms <count>', 'rules.max_bedrooms'],
    ['--facing <list>', 'rules.facing'],
    ['--community <list>', 'rules.community'],
    ['--excluded-communities <list>', 'rules.excluded_communities'],
    ['--commute <place:minutes>', 'commute'],
    ['--kinds <list>', 'kinds'],
    ['--include-rejected', 'include_rejected'],
  ],
  ranking: [
    ['--picks', 'picks'],
    ['--rank-by <fact>', 'rank_by'],
    ['--sort <order>', 'filters.sort'],
    ['--limit <count>', 'limit'],
    ['--max-pages <count>', 'max_pages'],
  ],
  memory: [[MAX_AGE_FLAG, 'max_age_minutes']],
};

function addLabels(text: string, earlier: unknown[] = []): unknown[] {
  return [...earlier, text];
}

function addRow(text: string, earlier: unknown[] = []): unknown[] {
  const [, field_id, labels] = /^(.+?)=(.+)$/.exec(tidy(text)) ?? [];
  if (!labels) {
    throw new InvalidArgumentError(say({ code: 'row_malformed' }));
  }
  return [...earlier, { field_id, values: labels }];
}

function takeOnce(text: string, earlier: string | undefined): string {
  if (earlier !== undefined) {
    throw new InvalidArgumentError(say({ code: 'flag_given_twice' }));
  }
  return text;
}

function createOption([spelling, path]: Flag, group: FlagGroup): Option {
  const option = new Option(spelling, HELP.searchFlags[path]).helpGroup(HELP.searchGroups[group]);
  if (spelling.endsWith('<list>')) {
    return option.argParser(addLabels);
  }
  if (spelling.endsWith('<row=list>')) {
    return option.argParser(addRow);
  }
  if (path === 'commute') {
    return option.argParser(addCommute);
  }
  if (path === 'filters.rent') {
    option.conflicts(['minRent', 'maxRent']);
  }
  return option.required ? option.argParser(takeOnce) : option;
}

function setAtPath(request: TypedRequest, path: string, value: unknown): void {
  const keys = path.split('.');
  let holder = request;
  for (const key of keys.slice(0, -1)) {
    holder[key] ??= {};
    holder = holder[key] as TypedRequest;
  }
  holder[keys.at(-1) ?? ''] = value;
}

interface FlagChoice {
  readonly ranking?: boolean;
  /** Whether to add the flag whose value goes to that path of the request. */
  readonly only?: (path: string) => boolean;
}

/**
 * Adds the flags of a search. Returns a function that reads them as a request, whose texts the
 * tool then interprets and checks.
 */
export function addSearchFlags(
  command: Command,
  { ranking = true, only = () => true }: FlagChoice = {},
): () => TypedRequest {
  const groups = (Object.keys(FLAGS) as FlagGroup[]).filter(
    (group) => ranking || group !== 'ranking',
  );
  const added = groups.flatMap((group) =>
    FLAGS[group]
      .filter(([, path]) => only(path))
      .map((flag) => ({ option: createOption(flag, group), path: flag[1] })),
  );
  for (const { option, path } of added) {
    command.addOption(option);
    if (path === 'commute') {
      withModeFlag(command, HELP.searchGroups.rules);
    }
  }
  return () => {
    const request: TypedRequest = {};
    for (const { option, path } of added) {
      const value = command.getOptionValue(option.attributeName());
      if (value !== undefined) {
        setAtPath(request, path, value);
      }
    }
    return request;
  };
}
