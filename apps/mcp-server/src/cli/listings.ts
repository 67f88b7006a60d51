import type { Comparison, ListingDetail, Shortlist, ZiroomOptions } from '@ziroom/driver';
import { compared, readSavedListing, tidy } from '@ziroom/driver/internal';
import { type Command, InvalidArgumentError } from 'commander';
import { compareListings, getListingDetail, searchListings } from '../tools/listings.ts';
import { ITEM_CSV, ITEM_TABLE, listingCsv } from './columns.ts';
import { EXIT, exitCodeFor } from './exit-codes.ts';
import { csv, table } from './formats.ts';
import { run, type View, withOutputFlags } from './runner.ts';
import { addSearchFlags } from './search-flags.ts';

function shortlistView({ items, summary, unapplied, failures, warnings, search_urls, notice }: Shortlist): View {
  const partial = unapplied.length > 0 || failures.length > 0;
  return {
    text: items.length > 0 ? table(ITEM_TABLE, items) : '',
    csv: csv(ITEM_CSV, items),
    notes: [
      notice,
      summary,
      ...unapplied.map(({ message, options }) => `Not applied: ${message} Options: ${options.join(', ')}`),
      ...failures.map(({ code, message }) => `${code}: ${message}`),
      ...warnings,
      ...search_urls,
    ],
    code: partial ? EXIT.partial : items.length > 0 ? EXIT.ok : EXIT.nothingFound,
  };
}

function detailView({
  listing,
  report_markdown = '',
  notice,
}: Pick<ListingDetail, 'listing' | 'report_markdown' | 'notice'>): View {
  const rows = [compared(listing)];
  return { text: report_markdown, csv: csv(listingCsv(rows), rows), notes: [notice] };
}

function comparisonView({ listings, failures, warnings, report_markdown, notice }: Comparison): View {
  const [failed] = failures;
  return {
    text: report_markdown,
    csv: csv(listingCsv(listings), listings),
    notes: [notice, ...failures.map(({ code, message }) => `${code}: ${message}`), ...warnings],
    code: !failed ? EXIT.ok : listings.length > 0 ? EXIT.partial : exitCodeFor(failed.code),
  };
}

function coordinates(text: string): { lng: string; lat: string; system: string } {
  const [lng, lat, system, ...rest] = tidy(text).split(/ ?, ?| /);
  if (!lng || !lat || !system || rest.length > 0)
    throw new InvalidArgumentError('Write it as longitude,latitude,system: 114.40,30.51,GCJ-02.');
  return { lng, lat, system };
}

export function addListingCommands(program: Command, options: ZiroomOptions): void {
  const search = withOutputFlags(
    program.command('search').description('search, verify the filters, and rank the listings'),
  );
  const request = addSearchFlags(search);
  search
    .addHelpText(
      'after',
      '\nExample:\n  ziroom-mcp search --city 武汉 --type 合租 --metro 2号线/街道口 --max-rent 1500 --min-area 10 --rank-by rent_per_sqm',
    )
    .action((flags) => run(options, flags, (context) => searchListings.call(request(), context), shortlistView));

  withOutputFlags(
    program.command('detail').description("print one listing's report, from the site or from a saved page"),
  )
    .argument('[link...]', "the listing's link, or share text that holds one")
    .option('--html <file>', 'read a saved page (UTF-8), with no browser')
    .option('--sprites <folder>', "where that page's price images are; without them its prices are unread")
    .addHelpText(
      'after',
      '\nExamples:\n  ziroom-mcp detail https://wh.ziroom.com/x/123456.html\n  ziroom-mcp detail --html page.html --sprites sprites --json',
    )
    .action((words: string[], flags, command: Command) => {
      if (words.length > 0 === Boolean(flags.html) || (flags.sprites && !flags.html))
        command.error('Give either a link, or --html with --sprites.');
      if (flags.html)
        return run(
          options,
          flags,
          () => readSavedListing(flags.html, flags.sprites).asyncMap(async (saved) => saved),
          detailView,
        );
      return run(
        options,
        flags,
        (context) => {
          context.onProgress?.('Reading the listing');
          return getListingDetail.call({ url: words.join(' ') }, context);
        },
        detailView,
      );
    });

  withOutputFlags(program.command('compare').description('compare 2 to 10 listings side by side'))
    .argument('<links...>', "the listings' links")
    .option(
      '--near <lng,lat,system>',
      'a workplace; the system is GCJ-02 (Amap, Tencent), BD-09 (Baidu) or WGS-84 (GPS)',
      coordinates,
    )
    .addHelpText(
      'after',
      '\nExample:\n  ziroom-mcp compare wh.ziroom.com/x/123456.html wh.ziroom.com/x/654321.html --near 114.40,30.51,GCJ-02',
    )
    .action((urls: string[], flags) =>
      run(options, flags, (context) => compareListings.call({ urls, near: flags.near }, context), comparisonView),
    );
}
