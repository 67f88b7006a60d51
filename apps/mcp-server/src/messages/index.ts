// Everything that the server and the command line can say, with the library's catalogues.
// What --help prints is in help-en.ts and help-zh.ts.
import { type Language, type Messages, type Say as SayNote, sayWith } from '@ziroom/core';
import { LIBRARY_MESSAGES, type LibraryNote } from '@ziroom/driver/schemas';
import { ALERT_COMMAND_MESSAGES, type AlertCommandNote } from './alerts.ts';
import { APP_MESSAGES, type AppNote } from './app.ts';
import { COMMAND_MESSAGES, type CommandNote } from './commands.ts';
import { LAUNCH_MESSAGES, type LaunchNote } from './launch.ts';
import { SCHEDULE_MESSAGES, type ScheduleNote } from './schedule.ts';
import { SETTING_MESSAGES, type SettingNote } from './settings.ts';
import { SETUP_MESSAGES, type SetupNote } from './setup.ts';
import { TOOL_MESSAGES, type ToolNote } from './tools.ts';
import { USAGE_MESSAGES, type UsageNote } from './usage.ts';

export type Note =
  | LibraryNote
  | AlertCommandNote
  | AppNote
  | CommandNote
  | LaunchNote
  | ScheduleNote
  | SettingNote
  | SetupNote
  | ToolNote
  | UsageNote;

export type Say = SayNote<Note>;

const MESSAGES: Messages<Note> = {
  en: {
    ...LIBRARY_MESSAGES.en,
    ...ALERT_COMMAND_MESSAGES.en,
    ...APP_MESSAGES.en,
    ...COMMAND_MESSAGES.en,
    ...LAUNCH_MESSAGES.en,
    ...SCHEDULE_MESSAGES.en,
    ...SETTING_MESSAGES.en,
    ...SETUP_MESSAGES.en,
    ...TOOL_MESSAGES.en,
    ...USAGE_MESSAGES.en,
  },
  zh: {
    ...LIBRARY_MESSAGES.zh,
    ...ALERT_COMMAND_MESSAGES.zh,
    ...APP_MESSAGES.zh,
    ...COMMAND_MESSAGES.zh,
    ...LAUNCH_MESSAGES.zh,
    ...SCHEDULE_MESSAGES.zh,
    ...SETTING_MESSAGES.zh,
    ...SETUP_MESSAGES.zh,
    ...TOOL_MESSAGES.zh,
    ...USAGE_MESSAGES.zh,
  },
};

export function sayIn(language: Language): Say {
  return sayWith<Note>(MESSAGES[language]);
}
