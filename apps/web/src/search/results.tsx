import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { refinement } from '../state/search.ts';
import { highlighted, refined } from '../state/search-matches.ts';
import { roomSet } from '../state/search-reading.ts';
import { ControlPanel } from './control-panel.tsx';
import { FewRooms, Undecided } from './few-rooms.tsx';
import { Matches } from './matches.tsx';
import { Picks } from './picks.tsx';
import { cardsShown, SCREENFUL } from './place-in-list.ts';
import { ReadingNotes } from './reading-notes.tsx';

/** Other matches start again at one screenful, which also keeps a slider quick. */
function useFreshListOnChange(): void {
  const last = useRef(refinement.peek());
  useSignalEffect(() => {
    if (last.current !== refinement.value) {
      last.current = refinement.value;
      cardsShown.value = SCREENFUL;
      highlighted.value = undefined;
    }
  });
}

export function Results({ onEdit }: { readonly onEdit: () => void }): JSX.Element | null {
  useFreshListOnChange();
  const set = roomSet.value;
  const now = refined.value;
  if (!set || !now) {
    return null;
  }
  const notices = (
    <>
      <ReadingNotes set={set} />
      <Undecided count={now.undecided} />
    </>
  );
  const waysOn = <FewRooms set={set} refined={now} onEdit={onEdit} />;
  if (set.rooms.length === 0) {
    return (
      <>
        {waysOn}
        {notices}
      </>
    );
  }
  return (
    <div class="search-results" data-matches={now.matches.length} data-reading={set.state}>
      <ControlPanel set={set} refined={now} />
      <div class="search-column">
        {notices}
        <Picks refined={now} />
        <Matches set={set} refined={now}>
          {waysOn}
        </Matches>
      </div>
    </div>
  );
}
