import { joinPresent, rentPhrase } from '@ziroom/detail-parser';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { ChooseBox } from '../compare/choose-box.tsx';
import { MarkButtons } from '../room/mark-buttons.tsx';
import { roomPath } from '../room/room-path.ts';
import { timePhrase } from '../shell/china-time.ts';
import { type MarkEntry, markingOf } from '../state/marks.ts';
import { RentHistory } from './rent-history.tsx';

export function hasGone({ changes }: MarkEntry): boolean {
  return changes?.includes('gone') ?? false;
}

export function nameOfEntry({ title, listing_id }: MarkEntry): string {
  return title || (listing_id ? `房源 ${listing_id}` : '自如寓');
}

function LatestRent({ entry }: { readonly entry: MarkEntry }): JSX.Element {
  const { rent, rent_unit } = entry.now ?? entry.rent_history?.at(-1) ?? entry;
  const isGone = hasGone(entry);
  if (!rent) {
    return <p class="shell-quiet">租金未能读出</p>;
  }
  return (
    <p>
      <strong class={isGone ? 'saved-rent saved-rent-gone' : 'saved-rent'}>
        {rentPhrase(rent, rent_unit)}
      </strong>{' '}
      <span class="shell-quiet">{isGone ? '最后的标价' : '标价，服务费另计'}</span>
    </p>
  );
}

interface MarkedRoomProps {
  readonly entry: MarkEntry;
  /** Why the latest refresh could not read it. */
  readonly failure: MarkEntry['failure'];
}

export function MarkedRoom({ entry, failure }: MarkedRoomProps): JSX.Element {
  const { mark, note } = markingOf(entry);
  const name = nameOfEntry(entry);
  const isGone = hasGone(entry);
  const { status } = entry.now ?? entry;
  const dates = [
    `${timePhrase(entry.marked_at)} ${mark === 'saved' ? '收藏' : '排除'}`,
    entry.checked_at ? `${timePhrase(entry.checked_at)} 核对` : '之后还没核对过',
  ];
  return (
    <article class="shell-panel saved-room" aria-label={name}>
      <div class="shell-heading">
        <h3>
          <Link href={roomPath(entry)}>{name}</Link>
        </h3>
        {isGone && <span class="shell-badge shell-badge-bad">已下架或已出租</span>}
        {!isGone && status && <span class="shell-badge">{status}</span>}
      </div>
      <LatestRent entry={entry} />
      {entry.rent_history && <RentHistory steps={entry.rent_history} />}
      {note && <p class="room-note-text">{note}</p>}
      {failure && (
        <p class="shell-error">这次没能核对，不代表它已下架，请稍后再刷新。{failure.message}</p>
      )}
      <p class="shell-quiet">{joinPresent(dates, ' · ')}</p>
      <div class="shell-buttons">
        <MarkButtons room={entry} />
        {mark === 'saved' && <ChooseBox room={{ url: entry.url, name }} />}
      </div>
    </article>
  );
}
