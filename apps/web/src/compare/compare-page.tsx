import { ComparisonTable, Warnings } from '@ziroom/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { photoUrl } from '../api/index.ts';
import { MarkButtons } from '../room/mark-buttons.tsx';
import { findCard, isSearchPending, withWorkplaces } from '../room/present-search.ts';
import { roomPath } from '../room/room-path.ts';
import { SendButton } from '../send/send-button.tsx';
import { timePhrase } from '../shell/china-time.ts';
import { Button, FailureNotice, toast, useCall, useTitle } from '../shell/index.ts';
import { type ChosenRoom, chosen, MOST_COMPARED, setChosen, unchoose } from '../state/chosen.ts';
import { withMarks } from '../state/marks.ts';
import { searchPath } from '../state/search.ts';
import { UnreadRooms } from './unread-rooms.tsx';
import './compare.css';

function Cover({ url = '' }: { readonly url?: string }): JSX.Element | null {
  const photo = findCard(url)?.photo;
  return photo ? <img class="compare-cover" src={photoUrl(photo)} alt="" /> : null;
}

/** The table shows as soon as the rooms are read. Their fair rents take longer, and follow. */
function Comparison({ rooms }: { readonly rooms: readonly ChosenRoom[] }): JSX.Element {
  const [, navigate] = useLocation();
  const request = withWorkplaces(rooms.map(({ url }) => url));
  const [age, setAge] = useState<{ max_age_minutes?: 0 }>({});
  const quick = useCall('compareListings', isSearchPending() ? undefined : { ...request, ...age });
  const readAgain = (): void => {
    setAge({ max_age_minutes: 0 });
    quick.retry();
  };
  const isReady = !quick.loading && Boolean(quick.value?.listings.length);
  const appraised = useCall(
    'compareListings',
    isReady ? { ...request, appraise: true } : undefined,
  );
  const comparison = (!appraised.loading && appraised.value) || quick.value;
  if (quick.error) {
    return <FailureNotice title="没能对比这些房源" error={quick.error} onRetry={quick.retry} />;
  }
  if (!comparison) {
    return (
      <p class="shell-waiting" role="status">
        {quick.progress ?? '正在读每套房的详情…'}
      </p>
    );
  }
  const homes = withMarks(comparison.listings.map((home) => ({ ...home, url: home.url ?? '' })));
  return (
    <>
      <UnreadRooms rooms={rooms} failures={comparison.failures} onRetry={quick.retry} />
      {appraised.error && (
        <FailureNotice title="没能估出合理租金" error={appraised.error} onRetry={appraised.retry} />
      )}
      {homes.length > 0 && (
        <ComparisonTable
          title={`${homes.length} 套房`}
          homes={homes}
          hrefOf={roomPath}
          onOpen={(home, event) => {
            if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
              event.preventDefault();
              navigate(roomPath(home));
            }
          }}
          headOf={({ url }) => <Cover url={url} />}
          actionsOf={({ url = '' }) => (
            <div class="compare-actions">
              <MarkButtons room={{ url }} />
            </div>
          )}
        />
      )}
      <div class="shell-buttons">
        <Button busy={quick.loading} onClick={readAgain}>
          重新读取
        </Button>
        <p class={appraised.loading ? 'shell-waiting' : 'shell-quiet'} role="status">
          {appraised.loading
            ? '正在估合理租金…'
            : `数据读取于 ${timePhrase(comparison.fetched_at)}`}
        </p>
      </div>
      <Warnings items={comparison.warnings} />
    </>
  );
}

function takeOut(room: ChosenRoom): void {
  const before = chosen.value;
  unchoose(room);
  toast(`已移出${room.name}`, { undo: () => setChosen(before) });
}

export function ComparePage(): JSX.Element {
  useTitle('对比');
  const rooms = chosen.value;
  return (
    <div class="shell-page">
      <header class="shell-heading">
        <h1>对比</h1>
        {rooms.length > 0 && <SendButton rooms={rooms} />}
      </header>
      {rooms.length > 0 && (
        <div class="shell-buttons">
          {rooms.map((room) => (
            <Button
              key={room.url}
              class="compare-chip"
              aria-label={`移出${room.name}`}
              onClick={() => takeOut(room)}
            >
              {room.name}
              <span aria-hidden="true">×</span>
            </Button>
          ))}
        </div>
      )}
      {rooms.length > MOST_COMPARED && (
        <Warnings items={[`一次最多对比 ${MOST_COMPARED} 套。移出几套，后面的就会补上来。`]} />
      )}
      {rooms.length >= 2 ? (
        <Comparison rooms={rooms.slice(0, MOST_COMPARED)} />
      ) : (
        <div class="shell-empty">
          <h2>{rooms.length === 0 ? '还没有选中房源' : '再选一套就能对比'}</h2>
          <p class="shell-quiet">在搜索结果或收藏里勾上“选中”，它们就会并排列在这里。</p>
          <Link href={searchPath.value} class="shell-button shell-button-main">
            去找房
          </Link>
        </div>
      )}
    </div>
  );
}
