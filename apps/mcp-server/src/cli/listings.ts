import { compared } from '@ziroom/analysis';
import { tidy } from '@ziroom/core';
import type { Comparison, ListingDetail, Shortlist, ZiroomOptions } from '@ziroom/driver';
import { type Command, InvalidArgumentError } from 'commander';
import { EXIT, exitCodeFor } from '../exit-codes.ts';
import { compareListings, getListingDetail, searchListings } from '../tools/listings.ts';
import { ITEM_CSV, itemTable, listingCsv } from './columns.ts';
import { csv, table } from './formats.ts';
import { HELP } from './help.ts';
import { MESSAGES } from './messages.ts';
import { type OutputFlags, type View, withOutputFlags } from './output.ts';
import { runCommand } from './runner.ts';
import { addSearchFlags } from './search-flags.ts';

function shortlistExitCode({ items, unapplied, failures }: Shortlist): number {
  if (unapplied.length > 0 || failures.length > 0) {
    return EXIT.partial;
  }
  return items.length > 0 ? EXIT.ok : EXIT.nothingFound;
}

function shortlistView(shortlist: Shortlist): View {
  const { items, summary, unapplied, failures, warnings, search_urls, notice } = shortlist;
  return {
    text: items.length > 0 ? table(itemTable(items), items) : '',
    csv: csv(ITEM_CSV, items),
    notes: [
      notice,
      summary,
      ...unapplied.map(MESSAGES.notApplied),
      ...failures.map(MESSAGES.failure),
      ...warnings,
      ...search_urls,
    ],
    code: shortlistExitCode(shortlist),
  };
}

function detailView({
  listing,
  report_markdown = '',
  warnings = [],
  notice,
}: Pick<ListingDetail, 'listing' | 'report_markdown' | 'warnings' | 'notice'>): View {
  const rows = [{ ...compared(listing), mark: listing.mark, note: listing.note }];
  return { text: report_markdown, csv: csv(listingCsv(rows), rows), notes: [notice, ...warnings] };
}

function comparisonExitCode({ listings, failures }: Comparison): number {
  const [failure] = failures;
  if (!failure) {
    return EXIT.ok;
  }
  return listings.length > 0 ? EXIT.partial : exitCodeFor(failure.code);
}

function comparisonView(comparison: Comparison): View {
  const { listings, failures, warnings, report_markdown, notice } = comparison;
  return {
    text: report_markdown,
    csv: csv(listingCsv(listings), listings),
    notes: [notice, ...failures.map(MESSAGES.failure), ...warnings],
    code: comparisonExitCode(comparison),
  };
}

function parseCoordinates(text: string): { lng: string; lat: string; system: string } {
  const [lng, lat, system, ...rest] = tidy(text).split(/ ?, ?| /);
  if (!lng || !lat || !system || rest.length > 0) {
    throw new InvalidArgumentError(MESSAGES.badCoordinates);
  }
  return { lng, lat, system };
}

function addSearchCommand(program: Command, options: ZiroomOptions): void {
  const command = withOutputFlags(program.command('search').description(HELP.search.command));
  const readRequest = addSearchFlags(command);
  command.addHelpText('after', HELP.search.example).action((flags) =>
    runCommand(options, flags, {
      call: (context) => searchListings.call(readRequest(), context),
      view: shortlistView,
    }),
  );
}

interface DetailFlags extends OutputFlags {
  readonly html?: string;
  readonly sprites?: string;
}

function addDetailCommand(program: Command, options: ZiroomOptions): void {
  withOutputFlags(program.command('detail').description(HELP.detail.command))
    .argument('[link...]', HELP.detail.link)
    .option('--html <file>', HELP.detail.html)
    .option('--sprites <folder>', HELP.detail.sprites)
    .addHelpText('after', HELP.detail.example)
    .action((words: string[], flags: DetailFlags, command: Command) => {
      const { html, sprites } = flags;
      const hasLink = words.length > 0;
      if (html && !hasLink) {
        return runCommand(options, flags, {
          call: ({ ziroom }) => ziroom.readSavedListing(html, { sprites }),
          view: detailView,
        });
      }
      if (!hasLink || html || sprites) {
        command.error(MESSAGES.linkOrSavedPage);
      }
      return runCommand(options, flags, {
        call(context) {
          context.onProgress?.(MESSAGES.readingListing);
          return getListingDetail.call({ url: words.join(' ') }, context);
        },
        view: detailView,
      });
    });
}

function addCompareCommand(program: Command, options: ZiroomOptions): void {
  withOutputFlags(program.command('compare').description(HELP.compare.command))
    .argument('<links...>', HELP.compare.links)
    .option('--near <lng,lat,system>', HELP.compare.near, parseCoordinates)
    .addHelpText('after', HELP.compare.example)
    .action((urls: string[], flags) =>
      runCommand(options, flags, {
        call: (context) => compareListings.call({ urls, near: flags.near }, context),
        view: comparisonView,
      }),
    );
}

export function addListingCommands(program: Command, options: ZiroomOptions): void {
  addSearchCommand(program, options);
  addDetailCommand(program, options);
  addCompareCommand(program, options);
}
