import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog } from '../shell/index.ts';
import { type MarkableRoom, markEntryOf, markingOf } from '../state/marks.ts';
import { changeMark } from './mark-actions.ts';
import './room.css';

const HEART = 'M12 20s-8-4.7-8-10.5A4.5 4.5 0 0 1 12 7a4.5 4.5 0 0 1 8 2.5C20 15.3 12 20 12 20z';
const BARRED_CIRCLE = 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM6.4 6.4l11.2 11.2';

function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="room-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface RemovalProps {
  readonly room: MarkableRoom;
  readonly onClose: () => void;
}

/** A note and a rent history are kept with the mark, and go with it. */
function ConfirmRemoval({ room, onClose }: RemovalProps): JSX.Element {
  const { mark, note } = markingOf(room);
  const isSaved = mark === 'saved';
  const change = (next: 'saved' | 'rejected' | undefined): void => {
    onClose();
    void changeMark(room, { mark: next });
  };
  return (
    <Dialog title={isSaved ? '取消收藏？' : '恢复这套房？'} onClose={onClose}>
      {note && (
        <>
          <p>你的备注会一起删除：</p>
          <p class="room-note-text">{note}</p>
        </>
      )}
      {markEntryOf(room)?.rent_history && <p>它的租金记录会被删除，撤销也找不回来。</p>}
      <div class="shell-actions">
        <Button kind="main" onClick={() => change(isSaved ? 'rejected' : 'saved')}>
          {isSaved ? '改为排除，保留记录' : '改为收藏，保留记录'}
        </Button>
        <Button kind="danger" onClick={() => change(undefined)}>
          {isSaved ? '删除并取消收藏' : '删除并恢复'}
        </Button>
      </div>
    </Dialog>
  );
}

/** Save and reject. Pressing the one that is on takes the mark away. */
export function MarkButtons({ room }: { readonly room: MarkableRoom }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { mark, note } = markingOf(room);
  const press = (pressed: 'saved' | 'rejected'): void => {
    if (pressed !== mark) {
      void changeMark(room, { mark: pressed });
    } else if (note || markEntryOf(room)?.rent_history) {
      setAsking(true);
    } else {
      void changeMark(room, {});
    }
  };
  return (
    <>
      <Button class={mark === 'saved' ? 'room-saved' : ''} onClick={() => press('saved')}>
        <Icon path={HEART} />
        {mark === 'saved' ? '已收藏' : '收藏'}
      </Button>
      <Button onClick={() => press('rejected')}>
        {mark !== 'rejected' && <Icon path={BARRED_CIRCLE} />}
        {mark === 'rejected' ? '取消排除' : '排除'}
      </Button>
      {isAsking && <ConfirmRemoval room={room} onClose={() => setAsking(false)} />}
    </>
  );
}
