import { ARGUMENT_MESSAGES, type ArgumentNote } from './arguments.ts';
import type { Messages } from './catalogue.ts';
import { DATE_MESSAGES, type DateNote } from './dates.ts';
import { FILTER_MESSAGES, type FilterNote } from './filters.ts';
import { GENERAL_MESSAGES, type GeneralNote } from './general.ts';

export type CoreNote = GeneralNote | ArgumentNote | DateNote | FilterNote;

export const CORE_MESSAGES: Messages<CoreNote> = {
  en: {
    ...GENERAL_MESSAGES.en,
    ...ARGUMENT_MESSAGES.en,
    ...DATE_MESSAGES.en,
    ...FILTER_MESSAGES.en,
  },
  zh: {
    ...GENERAL_MESSAGES.zh,
    ...ARGUMENT_MESSAGES.zh,
    ...DATE_MESSAGES.zh,
    ...FILTER_MESSAGES.zh,
  },
};
