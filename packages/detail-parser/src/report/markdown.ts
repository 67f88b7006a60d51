import { oneLine } from '../html.ts';

/** Text from the site or a user, made inert: it cannot become a link, a tag, a heading or a table cell. */
export function escaped(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>|#~&]/g, '\\$&')
    .replace(/^[-+=]|(?<=^\d+)[.)](?= |$)|:(?=\/\/)|(?<=www)\./g, '\\$&');
}

export function link(label: string, url: string | undefined): string {
  const safe = url?.replace(/[()<>|\\\s]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return safe ? `[${escaped(label)}](${safe})` : escaped(label);
}

/** The cells are Markdown already. */
export function table([head = [], ...rows]: readonly (readonly string[])[]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A list of `label：text`, without the facts that are missing. */
export function factList(facts: readonly (readonly [label: string, text: string | undefined])[]): string {
  return facts.flatMap(([label, text]) => (text ? [`- ${escaped(label)}：${escaped(text)}`] : [])).join('\n');
}

/** Nothing when it has no content. */
export function section(heading: string, ...blocks: readonly (string | undefined)[]): string {
  const body = blocks.filter(Boolean);
  return body.length > 0 ? [`## ${heading}`, ...body].join('\n\n') : '';
}
