import { comparedFacts } from '@ziroom/analysis';
import { tidy } from '@ziroom/core';
import type { Comparison, ListingDetail, SavedListing } from '@ziroom/driver';
import { splitListingLinks } from '@ziroom/list-parser';
import { type Command, InvalidArgumentError } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { compareListings, getListingDetail } from '../tools/listings.ts';
import { listingCsv } from './columns.ts';
import { addCommute, withModeFlag } from './commute-flags.ts';
import { failureLine } from './failure-line.ts';
import { csv } from './formats.ts';
import { examples, HELP } from './help.ts';
import { type OutputFlags, type Printout, withOutputFlags } from './output.ts';
import { runPageCommand, toMadePage, wantsPage, withNotesFlag, withOpenFlag } from './pages.ts';
import { runCommand } from './runner.ts';
import { MAX_AGE_FLAG } from './search-flags.ts';
import { say } from './terminal.ts';

function detailView({
  listing,
  drawbacks,
  report_markdown = '',
  warnings = [],
  notice,
}: Pick<
  ListingDetail,
  'listing' | 'drawbacks' | 'report_markdown' | 'warnings' | 'notice'
>): Printout {
  const { fair_rent, mark, note } = listing;
  const rows = [{ ...comparedFacts(listing), drawbacks, fair_rent, mark, note }];
  return {
    text: report_markdown,
    isMarkdown: true,
    csv: csv(listingCsv(rows), rows),
    notes: [notice, ...warnings],
  };
}

function savedDetailView(saved: SavedListing): Printout {
  const isRentUnread = saved.listing.rent === null;
  return { ...detailView(saved), notes: isRentUnread ? [{ code: 'saved_rent_unread' }] : [] };
}

function comparisonExitCode({ listings, failures }: Comparison): number {
  const [failure] = failures;
  if (!failure) {
    return EXIT.ok;
  }
  return listings.length > 0 ? EXIT.partial : exitCodeFor(failure.code);
}

function comparisonView(comparison: Comparison): Printout {
  const { listings, failures, warnings, report_markdown, notice } = comparison;
  return {
    text: report_markdown,
    isMarkdown: true,
    csv: csv(listingCsv(listings), listings),
    notes: [notice, ...failures.map(failureLine), ...warnings],
    code: comparisonExitCode(comparison),
  };
}

type NearArguments =
  { near: { lng: string; lat: string; system: string } } | { near_place: string };

/** Two numbers must name their system. Any other text is a place, as for a commute. */
function parseNear(text: string): NearArguments {
  if (!/^-?[\d.]+(?: ?, ?| )-?\d/.test(tidy(text))) {
    return { near_place: text };
  }
  const [lng, lat, system, ...rest] = tidy(text).split(/ ?, ?| /);
  if (!lng || !lat || !system || rest.length > 0) {
    throw new InvalidArgumentError(say({ code: 'coordinates_flag_malformed' }));
  }
  return { near: { lng, lat, system } };
}

interface DetailFlags extends OutputFlags {
  readonly city?: string;
  readonly appraise?: boolean;
  readonly html?: string;
  readonly sprites?: string;
}

/** Goes by the text's form alone, so that a mistyped file is reported as a file. */
function namesSavedPage(typed: string): boolean {
  const text = tidy(typed).replace(/^["'“‘]|["'”’]$/g, '');
  if (/^file:\//i.test(text)) {
    return true;
  }
  const startsAsPath = /^([a-z]:[\\/]|(\.{1,2}|~)[\\/]|\\\\|\/(?!\/))/i.test(text);
  const holdsLink = /https?:|\.com[\\/]/i.test(text);
  return /\.(html?|mht(ml)?)$/i.test(text) && (startsAsPath || !holdsLink);
}

function runDetail(words: readonly string[], flags: DetailFlags, command: Command): Promise<never> {
  const { city, appraise, html, sprites } = flags;
  // A shell parts share text, or a file's name, at its spaces.
  const typed = words.join(' ');
  if (Boolean(typed) === Boolean(html)) {
    command.error(say({ code: 'link_or_saved_page' }));
  }
  if (html || namesSavedPage(typed)) {
    if (appraise) {
      command.error(say({ code: 'appraise_needs_link' }));
    }
    return runCommand(flags, {
      call: ({ ziroom }) => ziroom.readSavedListing(html || typed, { sprites }),
      view: savedDetailView,
    });
  }
  if (sprites) {
    command.error(say({ code: 'link_or_saved_page' }));
  }
  return runCommand(flags, {
    call(context) {
      context.onProgress?.(context.say({ code: 'detail_being_read' }));
      return getListingDetail.call({ url: typed, city, appraise }, context);
    },
    view: detailView,
  });
}

function addDetailCommand(program: Command): void {
  withOutputFlags(program.command('detail').description(HELP.detail.command))
    .argument('[link...]', HELP.detail.link)
    .option('--city <city>', HELP.cityOfLink)
    .option('--appraise', HELP.appraise)
    .option('--html <file>', HELP.detail.html)
    .option('--sprites <folder>', HELP.detail.sprites)
    .addHelpText(
      'after',
      examples(
        'detail https://wh.ziroom.com/x/123456.html',
        'detail 123456 --city 武汉',
        'detail page.mhtml -o listing.json',
      ),
    )
    .action((words, flags, command) => runDetail(words, flags, command));
}

function addCompareCommand(program: Command): void {
  const compare = program.command('compare').description(HELP.compare.command);
  withModeFlag(withNotesFlag(withOpenFlag(withOutputFlags(compare))))
    .argument('<links...>', HELP.compare.links)
    .option('--city <city>', HELP.cityOfLink)
    .option('--near <place>', HELP.compare.near, parseNear)
    .option('--commute <place>', HELP.compare.commute, addCommute)
    .option('--appraise', HELP.appraise)
    .option('--all-plans', HELP.compare.allPlans)
    .option(MAX_AGE_FLAG, HELP.searchFlags.max_age_minutes)
    .addHelpText(
      'after',
      examples(
        'compare wh.ziroom.com/x/123456.html wh.ziroom.com/x/654321.html --near "114.40,30.51,GCJ-02"',
      ),
    )
    .action((words: string[], flags) => {
      const { city, near, commute, appraise, maxAgeMinutes: max_age_minutes } = flags;
      const urls = words.flatMap(splitListingLinks);
      const request = { urls, city, ...near, commute, appraise, max_age_minutes };
      if (wantsPage(flags)) {
        const shown = { ...request, include_notes: flags.includeNotes };
        return runPageCommand(flags, (context) =>
          context.ziroom.makePage(shown, context).map((page) => toMadePage(page)),
        );
      }
      return runCommand(flags, {
        call: (context) => compareListings.call({ ...request, all_plans: flags.allPlans }, context),
        view: comparisonView,
      });
    });
}

export function addListingCommands(program: Command): void {
  addDetailCommand(program);
  addCompareCommand(program);
}
