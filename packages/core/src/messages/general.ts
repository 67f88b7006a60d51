import { compact } from 'es-toolkit';
import type { AnyNote, Messages } from './catalogue.ts';

export type GeneralNote =
  /** Words that are not ours, such as the system's own for an error. They are never translated. */
  | { readonly code: 'quoted'; readonly text: string }
  | { readonly code: 'sentences'; readonly notes: readonly AnyNote[] }
  | { readonly code: 'internal_fault'; readonly reason: string };

export function quoted(text: string): GeneralNote {
  return { code: 'quoted', text };
}

/** One note of several sentences, leaving out those that are not there. */
export function sentences(notes: readonly (AnyNote | false | undefined)[]): GeneralNote {
  return { code: 'sentences', notes: compact(notes) };
}

export const GENERAL_MESSAGES: Messages<GeneralNote> = {
  en: {
    quoted: ({ text }) => text,
    sentences: ({ notes }, say) => notes.map(say).join(' '),
    internal_fault: ({ reason }) => `${reason}. This is a fault in ziroom-mcp: please report it.`,
  },
  zh: {
    quoted: ({ text }) => text,
    sentences: ({ notes }, say) => notes.map(say).join(''),
    internal_fault: ({ reason }) => `${reason}。这是 ziroom-mcp 自身的问题，请向我们反馈。`,
  },
};
