import { ARGUMENT_MESSAGES, type ArgumentNote } from './arguments.ts';
import type { Messages } from './catalogue.ts';
import { FILTER_MESSAGES, type FilterNote } from './filters.ts';
import { GENERAL_MESSAGES, type GeneralNote } from './general.ts';

export type CoreNote = GeneralNote | ArgumentNote | FilterNote;

export const CORE_MESSAGES: Messages<CoreNote> = {
  en: { ...GENERAL_MESSAGES.en, ...ARGUMENT_MESSAGES.en, ...FILTER_MESSAGES.en },
  zh: { ...GENERAL_MESSAGES.zh, ...ARGUMENT_MESSAGES.zh, ...FILTER_MESSAGES.zh },
};
