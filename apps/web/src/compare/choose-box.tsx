import type { JSX } from 'preact';
import { toast } from '../shell/index.ts';
import { type ChosenRoom, choose, isChosen, MOST_CHOSEN, unchoose } from '../state/chosen.ts';
import './compare.css';

/** Ticks a room, to compare it with others or to send it. */
export function ChooseBox({ room }: { readonly room: ChosenRoom }): JSX.Element {
  const change = (box: HTMLInputElement): void => {
    if (!box.checked) {
      unchoose(room);
    } else if (!choose(room)) {
      box.checked = false;
      toast(`最多选 ${MOST_CHOSEN} 套，请先去掉一些`);
    }
  };
  return (
    <label class="compare-choose">
      <input
        type="checkbox"
        aria-label={`选中${room.name}`}
        checked={isChosen(room)}
        onChange={(event) => change(event.currentTarget)}
      />
      选中
    </label>
  );
}
