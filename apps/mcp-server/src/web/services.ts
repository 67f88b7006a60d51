import type { Ziroom } from '@ziroom/driver';
import type { Host } from '../host.ts';
import type { AppFiles } from './app-files.ts';

/** All that the web app's server is given. */
export interface AppServices {
  /** It speaks Chinese. */
  readonly ziroom: Ziroom;
  readonly host: Host;
  readonly files: AppFiles;
  readonly isFakeSite: boolean;
  readonly isDemo: boolean;
}
