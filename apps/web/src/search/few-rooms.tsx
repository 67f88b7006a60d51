// What to do when little or nothing is left.
import type { Refined } from '@ziroom/analysis';
import { toSearchRequest } from '@ziroom/analysis';
import type { RoomSet } from '@ziroom/driver';
import { pick } from 'es-toolkit';
import type { JSX } from 'preact';
import { Button } from '../shell/index.ts';
import { focusMain } from '../shell/use-page-start.ts';
import { openSearch, refinement, request, setRefinement } from '../state/search.ts';
import { isWhole } from '../state/search-matches.ts';
import { isReading } from '../state/search-reading.ts';
import { countControlsInUse, releaseControls } from './controls.tsx';

const FEW = 3;

interface FewRoomsProps {
  readonly set: RoomSet;
  readonly refined: Refined;
  readonly onEdit: () => void;
}

function titleOf(count: number): string {
  if (isWhole.value) {
    return count === 0 ? '没有符合这些条件的房源' : `只有 ${count} 套符合`;
  }
  return count === 0 ? '已经读到的房源里，还没有符合的' : `已经读到的房源里，有 ${count} 套符合`;
}

export function FewRooms({ set, refined, onEdit }: FewRoomsProps): JSX.Element | null {
  const { matches, loosenings } = refined;
  const isRefined = countControlsInUse(refinement.value) > 0;
  // The reading's status speaks for a search that has found little so far.
  const isTooEarly = !set.complete && (!isRefined || set.rooms.length === 0);
  if (matches.length >= FEW || isTooEarly) {
    return null;
  }
  const { order } = refinement.value;
  const ways = [
    ...loosenings.map((way) => ({ text: way.summary, take: () => setRefinement(way.refinement) })),
    // These were counted with no control in use, so they release them all.
    ...(set.relaxations ?? []).map((way) => ({
      text: isRefined ? `清除筛选，${way.summary}` : way.summary,
      take: () => openSearch(way.arguments, { order }),
    })),
  ];
  return (
    <section class="shell-empty search-few" aria-labelledby="search-few-title">
      <h2 id="search-few-title">{titleOf(matches.length)}</h2>
      <p>
        {ways.length > 0 ? '放宽一点就有更多：' : '可以试试提高预算、放宽通勤，或者换一种租法。'}
      </p>
      <div class="search-chips">
        {ways.map(({ text, take }) => (
          <Button
            key={text}
            kind="main"
            onClick={() => {
              take();
              focusMain();
            }}
          >
            {text}
          </Button>
        ))}
        {isRefined ? (
          <Button onClick={releaseControls}>清除全部筛选</Button>
        ) : (
          <Button onClick={onEdit}>换个条件</Button>
        )}
      </div>
    </section>
  );
}

/** Rooms that a card cannot show to meet a switch, such as one that gives no bedrooms. */
export function Undecided({ count }: { readonly count: number }): JSX.Element | null {
  const asked = request.value;
  if (count === 0 || !asked || isReading.value) {
    return null;
  }
  const rules = pick(refinement.value, ['max_bedrooms', 'facing']);
  return (
    <div class="shell-notice">
      <p>另有 {count} 套要打开详情页才知道是否符合，还没算进来。</p>
      <div class="shell-notice-actions">
        <Button onClick={() => openSearch(toSearchRequest(asked, rules), refinement.value)}>
          打开详情页确认（至少 {count} 页）
        </Button>
      </div>
    </div>
  );
}
