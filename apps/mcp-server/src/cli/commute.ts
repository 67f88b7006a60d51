import { destinationPhrase } from '@ziroom/analysis';
import { tidy } from '@ziroom/core';
import type { Commutes } from '@ziroom/driver';
import type { Command } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { getCommute } from '../tools/commute.ts';
import { type Column, csv, table } from './formats.ts';
import { examples, HELP } from './help.ts';
import { type OutputFlags, type Printout, withOutputFlags } from './output.ts';
import { runCommand } from './runner.ts';

type JourneyRow = NonNullable<Commutes['journeys']>[number];
type StationRow = NonNullable<Commutes['stations']>[number];

interface CommuteFlags extends OutputFlags {
  readonly city: string;
  readonly to: string[];
  readonly from?: string[];
  readonly maxMinutes?: string;
  readonly mode?: string;
}

const JOURNEY_COLUMNS: readonly Column<JourneyRow>[] = [
  ['出发地', ({ from }) => from],
  ['目的地', ({ to, name }) => name ?? to],
  ['全程(分)', ({ minutes }) => minutes ?? undefined],
  ['乘车(分)', ({ ride_minutes }) => ride_minutes ?? undefined],
  ['换乘', ({ changes }) => changes ?? undefined],
  ['路线', ({ route }) => route ?? '无法估算'],
];
const LIMIT_COLUMN: Column<JourneyRow> = [
  '备注',
  ({ within_limit }) => (within_limit === false ? '超出时限' : undefined),
];

function journeysExitCode(journeys: readonly JourneyRow[]): number {
  const unknown = journeys.filter(({ minutes }) => minutes === null);
  const [first] = unknown;
  if (!first) {
    return EXIT.ok;
  }
  if (unknown.length < journeys.length) {
    return EXIT.partial;
  }
  return first.code ? exitCodeFor(first.code) : EXIT.nothingFound;
}

function journeysView({ journeys = [], max_minutes, warnings, note, notice }: Commutes): Printout {
  const columns = max_minutes ? [...JOURNEY_COLUMNS, LIMIT_COLUMN] : JOURNEY_COLUMNS;
  const reasons = journeys.flatMap(({ from, reason }) => (reason ? `${from}: ${reason}` : []));
  return {
    text: table(columns, journeys),
    csv: csv(columns, journeys),
    notes: [notice, ...new Set(reasons), ...warnings, note],
    code: journeysExitCode(journeys),
  };
}

function stationsView({ stations = [], max_minutes, warnings, note, notice }: Commutes): Printout {
  const timeColumns = (stations[0]?.commutes ?? []).map(
    (destination, index): Column<StationRow> => [
      `${destinationPhrase(destination)}(分)`,
      ({ commutes }) => commutes[index]?.minutes,
    ],
  );
  const columns: Column<StationRow>[] = [
    ['车站', ({ station }) => station],
    ...timeColumns,
    ['线路', ({ lines }) => lines.join('、')],
  ];
  const count = `${max_minutes} 分钟内可达的车站共 ${stations.length} 个（未计从住处步行到车站的时间）`;
  return {
    text: stations.length > 0 ? table(columns, stations) : '',
    csv: csv(columns, stations),
    notes: [notice, count, ...warnings, note],
    code: stations.length > 0 ? EXIT.ok : EXIT.nothingFound,
  };
}

/** `西二旗，国贸` is two places. Coordinates and links, whose commas are their own, stay whole. */
function splitPlaces(typed: string): string[] {
  const text = tidy(typed);
  return /\d\.\d|ziroom|\.com\/|^\W*\d+ ?,/i.test(text)
    ? [typed]
    : text.split(/[,、;]/).filter(Boolean);
}

/** A shell parts `116.46, 39.91` at its space, and PowerShell an unquoted one at its commas. */
function joinCoordinates(words: readonly string[]): string[] {
  const places: string[] = [];
  for (const word of words) {
    const previous = tidy(places.at(-1) ?? '');
    const isLatitude = /^\d+\.\d+ ?,?$/.test(previous) && /^[,\d]/.test(tidy(word));
    const isSystem = /^\d+\.\d+[ ,]/.test(previous) && /^,?(gcj|bd|wgs)/i.test(tidy(word));
    places.push(isLatitude || isSystem ? `${places.pop()} ${word}` : word);
  }
  return places;
}

function readPlaces(words: readonly string[] = []): string[] {
  return joinCoordinates(words).flatMap(splitPlaces);
}

export function addCommuteCommands(program: Command): void {
  withOutputFlags(program.command('commute').description(HELP.commute.command))
    .requiredOption('--city <name>', HELP.commute.city)
    .requiredOption('--to <places...>', HELP.commute.to)
    .option('--from <places...>', HELP.commute.from)
    .option('--max-minutes <minutes>', HELP.commute.maxMinutes)
    .option('--mode <mode>', HELP.commute.mode)
    .addHelpText(
      'after',
      examples(
        'commute --city 北京 --from 龙泽 --to 望京',
        'commute --city 北京 --to 西二旗 --to "116.46,39.91" --max-minutes 40',
      ),
    )
    .action((flags: CommuteFlags) => {
      const request = {
        city: flags.city,
        to: readPlaces(flags.to),
        from: readPlaces(flags.from),
        max_minutes: flags.maxMinutes,
        mode: flags.mode,
      };
      return runCommand(flags, {
        call: (context) => getCommute.call(request, context),
        view: (commutes) => (commutes.journeys ? journeysView(commutes) : stationsView(commutes)),
      });
    });
}
