import { filtersSchema, itemSchema, listingSchema, toFilters } from '@ziroom/core';
import { listingReport } from '@ziroom/detail-parser';
import { FakeSite, spriteOrder } from '@ziroom/fake-site';
import { addSort, classifyPage, initialSortCodes, readListPage } from '@ziroom/list-parser';
import fc from 'fast-check';
import { ok } from 'neverthrow';
import { expect, test } from 'vitest';
import { draftListing } from '../../detail-parser/test/markup.ts';
import { roomUrl } from './harness.ts';

const site = new FakeSite({ roomsACity: 400, cardsAPage: 6 });
const JUNK = [
  '',
  '<',
  '">',
  '</div>',
  '<table>',
  '<!--',
  '<script>',
  '%',
  '\u0000',
  '\ud800',
  '-1e999px',
  'href="//%"',
  'class="item active num"',
  '__proto__',
  '&#x1b;[2J',
  '9'.repeat(400),
];

/** A page with pieces cut out, moved about or replaced. */
const damaged = (html: string) =>
  fc
    .array(
      fc.tuple(
        fc.double({ min: 0, max: 1, noNaN: true }),
        fc.nat(html.length),
        fc.nat(300),
        fc.option(fc.constantFrom(...JUNK)),
      ),
      { minLength: 1, maxLength: 12 },
    )
    .map((edits) =>
      edits.reduce((text, [share, at, length, junk]) => {
        const from = Math.floor(share * text.length);
        return (
          text.slice(0, at) + (junk ?? text.slice(from, from + length)) + text.slice(at + length)
        );
      }, html),
    );

const finished = (draft) =>
  draft.finish(
    new Map(
      draft.spriteUrls.map((url) => [
        url,
        ok(spriteOrder(/(list|red|grey|detail|fee)/.exec(url)?.[1], 1)),
      ]),
    ),
  );

function fuzz(url: string, seed: number, check) {
  let read = 0;
  const property = fc.property(fc.noBias(damaged(String(site.answer({ url }).body))), (html) => {
    const { root, kind } = classifyPage({ url, status: 200, html });
    if (kind === 'results' || kind === 'listing') {
      read += 1;
    }
    if (root) {
      check(root);
    }
  });
  fc.assert(property, { seed, numRuns: 250 });
  expect(read).toBeGreaterThan(100);
}

test('the list reader gives well-formed data for any damaged page', () => {
  const url = 'https://wh.ziroom.com/z/z2-d1/?sort=2&cp=0TO9000';
  fuzz(url, 4, (root) => {
    const page = readListPage(root, url);
    const { items } = finished(page.cards);
    itemSchema.strict().array().parse(items);
    filtersSchema.parse(toFilters(addSort(page, items, initialSortCodes()).page.view.conditions));
    expect(
      items.filter((item) => !/^https:\/\/[^/]*ziroom(apartment)?\.com\//.test(item.url)),
    ).toEqual([]);
  });
});

test('the listing reader gives well-formed data and a report for any damaged page', () => {
  fuzz(roomUrl(site, (room) => room.others?.includes('空')).url, 5, (root) => {
    const report = listingReport(listingSchema.strict().parse(finished(draftListing(root))));
    expect(report.replaceAll('\n', '')).not.toMatch(/\p{Cc}|undefined|NaN|Infinity|(?<!\\)</u);
  });
});
