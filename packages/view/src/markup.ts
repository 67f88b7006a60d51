// HTML in which every value is text, unless it was itself made by `html`.

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function escapeText(text: string): string {
  return text
    .replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, '')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function render(content: Content): string {
  if (content instanceof Markup) {
    return content.source;
  }
  if (typeof content === 'object' && content !== null) {
    return content.map(render).join('');
  }
  return content || content === 0 ? escapeText(String(content)) : '';
}

export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(values[index])).join(''));
}

/** Only an https address becomes a link. */
export function outLink(label: Content, url: string | undefined, className = ''): Markup {
  if (!url?.startsWith('https://')) {
    return html``;
  }
  return html`<a class="${className}" href="${url}" target="_blank" rel="noopener noreferrer">${label}</a>`;
}

/** Coordinates in a drawing need no more than one decimal. */
export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
