import { useComputed } from '@preact/signals';
import type { BrowsedRoom } from '@ziroom/analysis';
import { RoomCard } from '@ziroom/view';
import type { JSX } from 'preact';
import { navigate } from 'wouter-preact/use-browser-location';
import { photoUrl } from '../api/index.ts';
import { ChooseBox } from '../compare/index.ts';
import { MarkButtons, roomPath } from '../room/index.ts';
import { highlighted } from '../state/search-matches.ts';

export interface ResultCardProps {
  readonly room: BrowsedRoom;
  readonly number?: number;
  readonly honours?: readonly string[];
  readonly why?: string;
}

export function openRoom(room: Pick<BrowsedRoom, 'url'>): void {
  navigate(roomPath(room));
}

/** Give it the room's `url` as its key. */
export function ResultCard({ room, ...rest }: ResultCardProps): JSX.Element {
  const isHighlighted = useComputed(() => highlighted.value?.url === room.url);
  function onOpen(event: MouseEvent): void {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!wantsNewTab) {
      event.preventDefault();
      openRoom(room);
    }
  }
  return (
    <RoomCard
      {...rest}
      room={room}
      photos={room.photo ? [{ src: photoUrl(room.photo) }] : []}
      href={roomPath(room)}
      onOpen={onOpen}
      isHighlighted={isHighlighted.value}
      onHighlight={(isOn) => {
        highlighted.value = isOn ? room : undefined;
      }}
      actions={
        <>
          <MarkButtons room={room} />
          <ChooseBox room={room} />
        </>
      }
    />
  );
}
