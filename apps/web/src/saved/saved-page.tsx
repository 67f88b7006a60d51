import type { MarkedList } from '@ziroom/driver';
import { Warnings } from '@ziroom/view';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link, useSearch } from 'wouter-preact';
import { Button, FailureNotice, toast, useTitle } from '../shell/index.ts';
import { useAction } from '../shell/use-action.ts';
import {
  loadMarks,
  type MarkEntry,
  MOST_MARKS,
  markedList,
  markingOf,
  marksFailure,
} from '../state/marks.ts';
import { hasGone, MarkedRoom } from './marked-room.tsx';
import './saved.css';

interface GroupProps {
  readonly title: string;
  readonly entries: readonly MarkEntry[];
  readonly refreshed?: MarkedList | undefined;
}

function Group({ title, entries, refreshed }: GroupProps): JSX.Element | null {
  if (entries.length === 0) {
    return null;
  }
  const failures = new Map(refreshed?.listings.map(({ url, failure }) => [url, failure]));
  return (
    <section class="shell-stack" aria-label={title}>
      <h2>{title}</h2>
      <div class="saved-rooms">
        {entries.map((entry) => (
          <MarkedRoom key={entry.url} entry={entry} failure={failures.get(entry.url)} />
        ))}
      </div>
    </section>
  );
}

function refreshPhrase({ listings, not_reached }: MarkedList): string {
  const unread = not_reached + listings.filter(({ failure }) => failure).length;
  return unread > 0 ? `有 ${unread} 套没能核对` : '已核对收藏的房源';
}

function SavedRooms({ entries }: Pick<GroupProps, 'entries'>): JSX.Element {
  const refreshing = useAction('listMarkedListings');
  const [refreshed, setRefreshed] = useState<MarkedList>();
  const refresh = async (): Promise<void> => {
    const { value } = await refreshing.run({ mark: 'saved', refresh: true, limit: MOST_MARKS });
    await loadMarks();
    setRefreshed(value);
    if (value) {
      toast(refreshPhrase(value));
    }
  };
  if (entries.length === 0) {
    return (
      <div class="shell-empty">
        <h2>还没有收藏</h2>
        <p class="shell-quiet">看到合适的房源就点“收藏”，它降价或下架时，这里看得到。</p>
        <Link href="/" class="shell-button shell-button-main">
          去找房
        </Link>
      </div>
    );
  }
  return (
    <>
      <div class="shell-buttons">
        <Button busy={refreshing.busy} onClick={refresh}>
          刷新租金和状态
        </Button>
        {refreshing.busy && <Button onClick={refreshing.stop}>停止</Button>}
        <span class="shell-quiet" role="status">
          {refreshing.progress}
        </span>
      </div>
      {refreshing.error && (
        <FailureNotice
          title="没能刷新，下面是之前的记录"
          error={refreshing.error}
          onRetry={refresh}
        />
      )}
      <Warnings items={refreshed?.warnings ?? []} />
      <Group
        title="收藏的房源"
        entries={entries.filter((entry) => !hasGone(entry))}
        refreshed={refreshed}
      />
      <Group title="已经不在了" entries={entries.filter(hasGone)} refreshed={refreshed} />
    </>
  );
}

function RejectedRooms({ entries }: Pick<GroupProps, 'entries'>): JSX.Element {
  if (entries.length > 0) {
    return <Group title="排除的房源" entries={entries} />;
  }
  return (
    <div class="shell-empty">
      <h2>没有排除的房源</h2>
      <p class="shell-quiet">排除的房源不再出现在搜索和提醒里，随时可以在这里恢复。</p>
    </div>
  );
}

export function SavedPage(): JSX.Element {
  useTitle('收藏');
  useEffect(() => void loadMarks(), []);
  const showsRejected = new URLSearchParams(useSearch()).has('rejected');
  const list = markedList.value;
  const marked = (mark: MarkEntry['mark']): MarkEntry[] =>
    list?.listings.filter((entry) => markingOf(entry).mark === mark) ?? [];
  const saved = marked('saved');
  const rejected = marked('rejected');
  return (
    <div class="shell-page">
      <header class="shell-heading">
        <h1>收藏</h1>
        <nav class="saved-tabs" aria-label="收藏和排除">
          <Link href="/saved" aria-current={showsRejected ? undefined : 'page'}>
            已收藏 {list && saved.length}
          </Link>
          <Link href="/saved?rejected" aria-current={showsRejected ? 'page' : undefined}>
            已排除 {list && rejected.length}
          </Link>
        </nav>
      </header>
      {marksFailure.value && (
        <FailureNotice title="没能读出你的收藏" error={marksFailure.value} onRetry={loadMarks} />
      )}
      <Warnings items={list?.warnings ?? []} />
      {list &&
        (showsRejected ? <RejectedRooms entries={rejected} /> : <SavedRooms entries={saved} />)}
    </div>
  );
}
