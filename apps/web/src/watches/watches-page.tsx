import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { FailureNotice, useCall, useTitle } from '../shell/index.ts';
import { Channels } from './channels.tsx';
import { Schedule } from './schedule.tsx';
import { WatchCard } from './watch-card.tsx';
import './watches.css';

export function WatchesPage(): JSX.Element {
  useTitle('提醒');
  const list = useCall('listWatches', {});
  const alerts = useCall('getAlerts', {});
  const watches = list.value?.watches;
  return (
    <div class="shell-page">
      <header>
        <h1>关注和提醒</h1>
        <p class="shell-quiet">让电脑替你盯着，有新上的、降价的房源就发到手机上。</p>
      </header>
      <div class="shell-columns">
        <div class="shell-stack">
          {list.error && (
            <FailureNotice title="没能读出你的关注" error={list.error} onRetry={list.retry} />
          )}
          {watches?.length === 0 && (
            <div class="shell-empty">
              <h2>还没有关注</h2>
              <p class="shell-quiet">先找一次房，调好条件，再点“关注这个搜索”。</p>
              <Link href="/" class="shell-button">
                去找房
              </Link>
            </div>
          )}
          {watches?.map((watch) => (
            <WatchCard key={watch.name} watch={watch} onChange={list.retry} />
          ))}
        </div>
        <div class="shell-stack">
          {alerts.error && (
            <FailureNotice title="没能读出提醒设置" error={alerts.error} onRetry={alerts.retry} />
          )}
          {alerts.value && (
            <>
              <Channels channels={alerts.value.channels} onChange={alerts.retry} />
              <Schedule alerts={alerts.value} onChange={alerts.retry} />
            </>
          )}
        </div>
      </div>
    </div>
  );
}
