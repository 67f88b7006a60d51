import { oneLine } from '../html.ts';

type Cells = readonly string[];
type LabelledText = readonly [label: string, text: string | undefined];

const MARKUP_CHARACTER = /[\\`*[\]<>|~]/g;
/** Elsewhere, as in `3#楼`, `A&B` or `BJ1_01`, these mean nothing, and a reader would see the backslash. */
const MARKUP_BY_POSITION = /(?<!\S)#|&(?=#?\w*(?:;|$))|(?<![a-z\d])_|_(?![a-z\d])/gi;
/** Two of these in a line would strike out what lies between. */
const TILDE_IN_RANGE = /(?<=\d)~(?=\d)/g;
/** What would start a list (`- a`, `1. a`) or become a link by itself (`http://a`, `www.a`). */
const LIST_OR_AUTOLINK = /^[-+=]|(?<=^\d+)[.)](?= |$)|:(?=\/\/)|(?<=www)\./g;

/** Makes text from the site or a user inert: it cannot become a link, tag, heading or cell. */
export function escapeMarkdown(text: string): string {
  return oneLine(text)
    .replace(TILDE_IN_RANGE, '～')
    .replace(MARKUP_CHARACTER, '\\$&')
    .replace(MARKUP_BY_POSITION, '\\$&')
    .replace(LIST_OR_AUTOLINK, '\\$&');
}

function percentEncode(character: string): string {
  return `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
}

export function link(label: string, url: string | undefined): string {
  if (!url) {
    return escapeMarkdown(label);
  }
  return `[${escapeMarkdown(label)}](${url.replace(/[()<>|\\\s]/g, percentEncode)})`;
}

export function picture(label: string, url: string | undefined): string {
  return url ? `!${link(label, url)}` : '';
}

/** The cells are Markdown already. */
export function table(headings: Cells, rows: readonly Cells[]): string {
  const rule = headings.map(() => '---');
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function bulletList(points: readonly string[]): string {
  return points.map((point) => `- ${escapeMarkdown(point)}`).join('\n');
}

/** A list of `label：text`, without the facts that are missing. */
export function factList(facts: readonly LabelledText[]): string {
  return facts
    .flatMap(([label, text]) => (text ? `- ${escapeMarkdown(label)}：${escapeMarkdown(text)}` : []))
    .join('\n');
}

/** An empty string when it has no content. */
export function section(heading: string, ...blocks: readonly (string | undefined)[]): string {
  const body = blocks.filter(Boolean);
  return body.length > 0 ? [`## ${heading}`, ...body].join('\n\n') : '';
}
