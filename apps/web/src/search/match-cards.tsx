import type { BrowsedRoom } from '@ziroom/analysis';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../shell/index.ts';
import { cardsShown, SCREENFUL } from './place-in-list.ts';
import { ResultCard } from './result-card.tsx';

function showMore(): void {
  cardsShown.value += SCREENFUL;
}

/** Draws a screenful, and another each time the end comes near. */
export function MatchCards({ rooms }: { readonly rooms: readonly BrowsedRoom[] }): JSX.Element {
  const end = useRef<HTMLDivElement>(null);
  const shown = cardsShown.value;
  const left = rooms.length - shown;
  const hasMore = left > 0;
  useEffect(() => {
    const nearing = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && showMore(),
      { rootMargin: '0px 0px 600px' },
    );
    if (end.current) {
      nearing.observe(end.current);
    }
    return () => nearing.disconnect();
  }, [shown, hasMore]);
  return (
    <div class="search-list">
      <div class="cards">
        {rooms.slice(0, shown).map((room) => (
          <ResultCard key={room.url} room={room} />
        ))}
      </div>
      {hasMore && (
        <div ref={end} class="search-more">
          <Button onClick={showMore}>显示更多（还有 {left} 套）</Button>
        </div>
      )}
    </div>
  );
}
