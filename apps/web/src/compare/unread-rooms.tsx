import type { Comparison } from '@ziroom/driver';
import type { JSX } from 'preact';
import { roomKey } from '../room/room-path.ts';
import { FailureNotice } from '../shell/index.ts';
import type { ChosenRoom } from '../state/chosen.ts';

interface UnreadRoomsProps {
  readonly rooms: readonly ChosenRoom[];
  readonly failures: Comparison['failures'];
  readonly onRetry: () => void;
}

/** Names each chosen room whose page could not be read, with why. */
export function UnreadRooms({ rooms, failures, onRetry }: UnreadRoomsProps): JSX.Element {
  return (
    <>
      {failures.map((failure) => {
        const name = rooms.find((room) => roomKey(room) === roomKey(failure))?.name ?? failure.url;
        const isGone = failure.code === 'listing_not_found';
        return (
          <FailureNotice
            key={failure.url}
            title={isGone ? `${name}已下架或已出租` : `没能读到${name}`}
            error={failure}
            onRetry={isGone ? undefined : onRetry}
          />
        );
      })}
    </>
  );
}
