import type { Watch, WatchChanges } from '@ziroom/driver';
import { Warnings } from '@ziroom/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { roomPath } from '../room/room-path.ts';
import { timePhrase } from '../shell/china-time.ts';
import { Button, FailureNotice, toast, useCall } from '../shell/index.ts';
import { useAction } from '../shell/use-action.ts';
import { Conditions } from './conditions.tsx';
import { DeleteButton } from './delete-button.tsx';

const MOST_SHOWN = 100;
const FIRST_SHOWN = 5;

function Health({ failure, pending, problems }: Watch): JSX.Element {
  if (failure) {
    return <span class="shell-badge shell-badge-bad">检查失败</span>;
  }
  if (pending || problems) {
    return <span class="shell-badge shell-badge-warn">{pending ? '还没读完' : '需要留意'}</span>;
  }
  return <span class="shell-badge shell-badge-good">正常</span>;
}

function Changes({ changes, total }: WatchChanges['watches'][number]): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  if (changes.length === 0) {
    return <p class="shell-quiet">还没有查到变化。</p>;
  }
  return (
    <>
      <ul class="shell-list watches-changes">
        {(showsAll ? changes : changes.slice(0, FIRST_SHOWN)).map((change) => (
          <li key={`${change.detected_at} ${change.kind} ${change.url}`}>
            <Link href={roomPath(change)}>
              <span>{change.summary}</span>
              <time class="shell-quiet" dateTime={change.detected_at}>
                {timePhrase(change.detected_at)}
              </time>
            </Link>
          </li>
        ))}
      </ul>
      {showsAll && total > changes.length && (
        <p class="shell-quiet">更早的 {total - changes.length} 条没有列出。</p>
      )}
      {changes.length > FIRST_SHOWN && (
        <Button kind="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? '收起' : `再看 ${changes.length - FIRST_SHOWN} 条`}
        </Button>
      )}
    </>
  );
}

interface WatchCardProps {
  readonly watch: Watch;
  readonly onChange: () => void;
}

export function WatchCard({ watch, onChange }: WatchCardProps): JSX.Element {
  const { name } = watch;
  const recent = useCall('listWatchChanges', { name, limit: MOST_SHOWN });
  const [logged] = recent.value?.watches ?? [];
  const checking = useAction('checkWatches');
  const check = async (): Promise<void> => {
    const [checked] = (await checking.run({ name })).value?.watches ?? [];
    if (checked) {
      toast(checked.status === 'checked' ? `「${name}」已检查` : `「${name}」没有查成`);
    }
    recent.retry();
    onChange();
  };
  const failure = checking.error ?? watch.failure;
  return (
    <article class="shell-panel" aria-label={name}>
      <div class="shell-heading">
        <h2>{name}</h2>
        <Health {...watch} />
      </div>
      <Conditions target={watch} />
      <p class="shell-quiet">
        {watch.pending
          ? '第一次还没有读完，点“现在检查”接着读。'
          : `${timePhrase(watch.checked_at)} 读到 ${watch.listings} 套符合条件的房源`}
      </p>
      {failure && <FailureNotice title="上次检查没有成功，这不代表房源没有变化" error={failure} />}
      <Warnings items={watch.warnings ?? []} />
      <h3>最近的变化</h3>
      {logged && <Changes {...logged} />}
      {recent.error && (
        <FailureNotice title="没能读出最近的变化" error={recent.error} onRetry={recent.retry} />
      )}
      <div class="shell-buttons">
        <Button busy={checking.busy} onClick={check}>
          现在检查
        </Button>
        {checking.busy && <Button onClick={checking.stop}>停止</Button>}
        <DeleteButton
          method="deleteWatch"
          name={name}
          what={`关注「${name}」`}
          consequence="它记下的变化会一起删除，无法恢复。收藏的房源不受影响。"
          onDeleted={onChange}
        />
        <span class="shell-quiet" role="status">
          {checking.progress}
        </span>
      </div>
    </article>
  );
}
