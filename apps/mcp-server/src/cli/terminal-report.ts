// A report as a terminal should show it. It reads only the Markdown that our reports are written
// in.
import { terminalWidth } from './text-width.ts';
import { wrappedTable } from './wrapped-table.ts';

/** An escaped character, bold's stars, or a link or picture with its address. */
const INLINE = /\\(.)|\*\*|!?\[((?:\\.|[^\\\]])*)\]\(([^)\s]*)\)/g;
const TABLE = /(?:^\|.*\|$\n?)+/gm;

type ShowLink = (label: string, url: string) => string;

function plainText(markdown: string, showLink: ShowLink): string {
  return markdown.replace(INLINE, (_, escaped?: string, label?: string, url?: string) =>
    label === undefined ? (escaped ?? '') : showLink(plainText(label, showLink), url ?? ''),
  );
}

const withAddress: ShowLink = (label, url) => `${label} ${url}`;

/** Addresses would make the columns too wide, so a row of links goes under the table. */
function plainTable(markdown: string, width: number): string {
  const [headings = [], , ...rows] = markdown
    .trim()
    .split('\n')
    .map((line) => line.slice(2, -2).split(' | '));
  const isLink = (cell: string): boolean => /^!?\[/.test(cell);
  const labelOf = (cell = ''): string => plainText(cell, (label) => label);
  const linkRows = rows.filter((row) => row.some(isLink));
  const links = headings.flatMap((heading, index) => {
    const cells = [heading, ...linkRows.map((row) => row[index] ?? '').filter(isLink)];
    return heading.includes('](')
      ? cells.map((cell) => plainText(cell, withAddress)).join('\n  ')
      : [];
  });
  const textRows = [headings, ...rows.filter((row) => !linkRows.includes(row))];
  const table = wrappedTable(
    textRows.map((row) => row.map(labelOf)),
    width,
  );
  return [table, links.join('\n')].filter(Boolean).join('\n\n');
}

export function forTerminal(markdown: string, width: number = terminalWidth()): string {
  const blocks = markdown.split('\n\n').map((block) => {
    if (block.match(TABLE)?.[0] === block) {
      return plainTable(block, width);
    }
    return plainText(block.replace(/^#+ (.*)/gm, '【$1】').replace(/^> /gm, ''), withAddress);
  });
  return blocks.join('\n\n');
}
