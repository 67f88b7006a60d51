// A message for a phone, before any service's format.
import { tidy } from '@ziroom/core';

export interface Paragraph {
  readonly lines: readonly string[];
  readonly link?: string;
}

/** Its text is already safe as plain text and as Markdown. */
export interface PushMessage {
  readonly title: string;
  readonly paragraphs: readonly Paragraph[];
}

const LONGEST_NAME = 60;
const FULL_WIDTH_OFFSET = 0xfee0;

export function cutToLength(text: string, characters: number): string {
  const all = [...text];
  return all.length > characters ? `${all.slice(0, characters - 1).join('')}…` : text;
}

/**
 * Text from a listing or a user, on one line. Without ASCII punctuation it can mention nobody and
 * mark nothing up, and without dots no chat app takes it for an address.
 */
export function harmless(text: string): string {
  return cutToLength(tidy(text), LONGEST_NAME)
    .replace(/[.。]/g, '·')
    .replace(/[!-,/:-@[-`{-~]/g, (sign) =>
      String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH_OFFSET),
    );
}

export function toPlainText({ paragraphs }: PushMessage): string {
  const texts = paragraphs.map(({ lines, link }) => [...lines, ...(link ? [link] : [])].join('\n'));
  return texts.join('\n\n');
}

/** Every line is a paragraph, since Server酱 breaks a line nowhere else. */
export function toMarkdown({ paragraphs }: PushMessage): string {
  const texts = paragraphs.map(({ lines, link }) =>
    [...lines, ...(link ? [`[查看房源](${link})`] : [])].join('\n\n'),
  );
  return texts.join('\n\n---\n\n');
}

/** Where a tap on the notification leads. */
export function firstLink({ paragraphs }: PushMessage): string | undefined {
  return paragraphs.find(({ link }) => link)?.link;
}
