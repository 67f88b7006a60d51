// The controls stand beside the rooms on a wide screen, and open over them on a phone.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog } from '../shell/index.ts';
import { refinement } from '../state/search.ts';
import { isWhole } from '../state/search-matches.ts';
import { Controls, type ControlsProps, countControlsInUse, ReleaseButton } from './controls.tsx';
import { countPhrase } from './phrases.ts';
import { hasSidebar } from './screen.ts';
import { WiderOffer } from './wider-offer.tsx';

function ControlSheet({ set, refined }: ControlsProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const inUse = countControlsInUse(refinement.value);
  const count = countPhrase(refined.matches.length, isWhole.value);
  return (
    <>
      <div class="search-filter-bar">
        <span>{count}</span>
        <Button kind={inUse > 0 ? 'main' : 'plain'} onClick={() => setOpen(true)}>
          筛选{inUse > 0 && `（${inUse}）`}
        </Button>
      </div>
      {isOpen ? (
        <Dialog title="筛选" onClose={() => setOpen(false)}>
          <Controls set={set} refined={refined} />
          <div class="shell-actions search-sheet-actions">
            <ReleaseButton />
            <Button kind="main" onClick={() => setOpen(false)}>
              看这 {refined.matches.length} 套
            </Button>
          </div>
        </Dialog>
      ) : (
        <WiderOffer />
      )}
    </>
  );
}

export function ControlPanel(props: ControlsProps): JSX.Element {
  if (!hasSidebar.value) {
    return <ControlSheet {...props} />;
  }
  return (
    <section class="search-sidebar" aria-labelledby="search-controls-title">
      <div class="search-heading">
        <h2 id="search-controls-title">筛选</h2>
        <ReleaseButton />
      </div>
      <Controls {...props} />
    </section>
  );
}
