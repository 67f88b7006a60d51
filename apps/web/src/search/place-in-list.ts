// How far down the rooms the renter had got, for coming back from a room and for Reload.
import { signal } from '@preact/signals';
import { isPlainObject } from 'es-toolkit';
import { useLayoutEffect } from 'preact/hooks';
import { readStored, writeStored } from '../shell/storage.ts';
import { searchPath } from '../state/search.ts';

export const SCREENFUL = 12;
const RENTER_INPUTS = ['wheel', 'pointerdown', 'keydown'];

interface Place {
  readonly path: string;
  readonly top: number;
  readonly cards: number;
  /** The section and the address of the card's link that had the focus. */
  readonly focus?: { readonly section: string; readonly href: string } | undefined;
}

/** How many of the matches have a card. */
export const cardsShown = signal(SCREENFUL);

function focusedLink(): Place['focus'] {
  const href = document.activeElement?.getAttribute('href');
  const section = document.activeElement?.closest('section')?.className;
  return href && section ? { section, href } : undefined;
}

function savePlace(): void {
  const place: Place = {
    path: searchPath.value,
    top: scrollY,
    cards: cardsShown.value,
    focus: focusedLink(),
  };
  writeStored('tab', 'place', place);
}

function savedPlace(): Place | undefined {
  const place = readStored('tab', 'place');
  return isPlainObject(place) && place.path === searchPath.peek() ? (place as Place) : undefined;
}

/** Returns to the saved place once the rooms are there, unless the renter has moved on by then. */
function returnTo({ top, cards, focus }: Place): () => void {
  const stopper = new AbortController();
  const arrive = (): void => {
    if (document.documentElement.scrollHeight - innerHeight < top - 1) {
      return;
    }
    scrollTo(0, top);
    const section = focus && document.getElementsByClassName(focus.section)[0];
    const links = section ? [...section.querySelectorAll('a')] : [];
    links.find((link) => link.getAttribute('href') === focus?.href)?.focus({ preventScroll: true });
    stopper.abort();
  };
  cardsShown.value = cards;
  const growth = new ResizeObserver(arrive);
  growth.observe(document.body);
  stopper.signal.addEventListener('abort', () => growth.disconnect());
  for (const input of RENTER_INPUTS) {
    addEventListener(input, () => stopper.abort(), { signal: stopper.signal, passive: true });
  }
  return () => stopper.abort();
}

export function usePlaceInList(): void {
  useLayoutEffect(() => {
    const stopReturning = returnTo(savedPlace() ?? { path: '', top: 0, cards: SCREENFUL });
    const leaving = new AbortController();
    // Each comes while the rooms are still on the page.
    for (const departure of ['pushState', 'popstate', 'pagehide']) {
      addEventListener(departure, savePlace, { signal: leaving.signal, capture: true });
    }
    return () => {
      leaving.abort();
      stopReturning();
    };
  }, []);
}
