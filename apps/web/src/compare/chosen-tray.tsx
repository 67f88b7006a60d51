import type { JSX } from 'preact';
import { Link, useRoute } from 'wouter-preact';
import { SendButton } from '../send/send-button.tsx';
import { Button, toast } from '../shell/index.ts';
import { chosen, setChosen } from '../state/chosen.ts';
import './compare.css';

function clear(): void {
  const before = chosen.value;
  setChosen([]);
  toast('已清空选中的房源', { undo: () => setChosen(before) });
}

/** A bar at the bottom of the window, while any room is ticked. */
export function ChosenTray(): JSX.Element | null {
  const [isComparing] = useRoute('/compare');
  const [isWatching] = useRoute('/watches');
  const rooms = chosen.value;
  if (rooms.length === 0 || isComparing || isWatching) {
    return null;
  }
  return (
    <section class="compare-tray" aria-label="选中的房源">
      <strong>已选 {rooms.length} 套</strong>
      <span class="compare-tray-names">{rooms.map(({ name }) => name).join('、')}</span>
      <Button kind="quiet" onClick={clear}>
        清空
      </Button>
      <SendButton rooms={rooms} />
      <Link href="/compare" class="shell-button shell-button-main">
        对比
      </Link>
    </section>
  );
}
