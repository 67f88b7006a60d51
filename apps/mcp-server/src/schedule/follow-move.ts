import type { Ziroom, ZiroomError } from '@ziroom/driver';
import { ok, type Result } from 'neverthrow';
import type { Host } from '../host.ts';
import { Schedule } from './schedule.ts';

/**
 * On Windows, the default data folder takes in the former ones, their schedule included. That task
 * still names its old folder, so it is registered again.
 */
export async function followMovedSchedule(
  ziroom: Ziroom,
  host: Host,
): Promise<Result<void, ZiroomError>> {
  if (host.platform !== 'win32' || host.environment.ZIROOM_DATA_DIR?.trim()) {
    return ok();
  }
  // Any call brings the former folders in.
  await ziroom.listWatches();
  return new Schedule(ziroom.dataFolder, host).followMove();
}
