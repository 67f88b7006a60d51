// An error as the command line prints it. The code is the same in both languages.
import type { ZiroomError } from '@ziroom/driver';
import type { LibraryNote } from '@ziroom/driver/schemas';
import type { UsageNote } from '../messages/usage.ts';
import type { Remark } from './terminal.ts';

/** The library names no flag, so these say which one mends its error. */
const FLAG_HINTS: Readonly<Record<string, UsageNote>> = {
  link_names_no_city: { code: 'hint_add_flag', example: '--city 北京' },
  city_or_url_needed: { code: 'hint_add_flag', example: '--city 北京' },
  link_only_names_community: { code: 'hint_search_community' },
  market_needs_city: { code: 'hint_add_flag', example: '--city 北京' },
  market_commute_by_station: {
    code: 'hint_drop_flags',
    flags: ['--group-by', '--area', '--metro'],
  },
  market_place_misfit: { code: 'hint_drop_flags', flags: ['--group-by'] },
  no_commute_to_rank_by: { code: 'hint_add_flag', example: '--commute 西二旗:45' },
  channel_host_unknown: { code: 'hint_add_flag', example: '--kind ntfy' },
  page_not_readable: { code: 'hint_save_pages' },
  browser_not_at_address: { code: 'hint_chrome_flags' },
} satisfies Partial<Record<LibraryNote['code'], UsageNote>>;

export function failureLine({ code, message }: { code: string; message: string }): string {
  return `${code}: ${message}`;
}

/** For an error that ends a command. */
export function errorRemarks(error: ZiroomError): Remark[] {
  return [failureLine(error), FLAG_HINTS[error.reason ?? '']];
}
