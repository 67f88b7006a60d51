// How far the reading has got. Whatever is less than the whole says so here.
import type { JSX } from 'preact';
import { Button, FailureNotice } from '../shell/index.ts';
import { focusMain } from '../shell/use-page-start.ts';
import {
  type Reading,
  reading,
  refreshReading,
  resumeReading,
  stopReading,
} from '../state/search-reading.ts';
import { durationPhrase } from './phrases.ts';

/** The pressed button is about to go, and would take the keyboard's focus with it. */
function thenFocusMain(action: () => void): () => void {
  return () => {
    action();
    focusMain();
  };
}

function whatIsShown({ found, refresh }: Reading): string {
  if (refresh?.earlier) {
    return '下面仍是刷新前的房源，租金和房态可能已经变了。';
  }
  return found?.rooms.length
    ? '下面只是已经读到的一部分，可能还有更合适的没读到。'
    : '还没有读到房源，这不代表没有。';
}

function Progress({ now }: { readonly now: Reading }): JSX.Element {
  const { found, refresh, state, step } = now;
  const { loads_done: done = 0, loads_left: left = 0, seconds_left: seconds = 0 } = found ?? {};
  const isChecking = state === 'checking';
  const title = refresh ? '正在重新读取' : '正在读取房源，便宜的先出来';
  const timeLeft = left > 0 && !isChecking ? `，大约还要 ${durationPhrase(seconds)}` : '';
  return (
    <div class={isChecking ? 'search-progress search-checking' : 'search-progress'}>
      <div>
        <div role="status">
          <strong>{isChecking ? '自如网站要确认你不是机器人' : title}</strong>
          {isChecking && <p>{found?.check}</p>}
          {isChecking && <p>通过后会自动接着读，已经读到的房源不会丢。</p>}
        </div>
        <p class="shell-hint">{done > 0 ? `已读 ${done} 页${timeLeft}` : (step ?? '正在准备…')}</p>
        {done > 0 && left > 0 ? (
          <progress aria-label="读取进度" max={done + left} value={done} />
        ) : (
          <progress key="unknown" aria-label="读取进度" />
        )}
      </div>
      <Button onClick={thenFocusMain(stopReading)}>停止</Button>
    </div>
  );
}

function Incomplete({ upToRent }: { readonly upToRent: number | undefined }): JSX.Element {
  return (
    <div class="shell-notice" role="status">
      <strong>这不是全部房源</strong>
      {upToRent === undefined ? (
        <>
          <p>有一部分房源没能读到或没能确认，可能还有更合适的。</p>
          <div class="shell-notice-actions">
            <Button onClick={thenFocusMain(refreshReading)}>重新读取</Button>
          </div>
        </>
      ) : (
        <p>
          房源太多，只读到了 {upToRent} 元为止。想看更贵的，请修改条件：提高最低租金，或缩短通勤。
        </p>
      )}
    </div>
  );
}

export function ReadingStatus({ onEdit }: { readonly onEdit: () => void }): JSX.Element | null {
  const now = reading.value;
  if (!now) {
    return null;
  }
  if (now.state === 'reading' || now.state === 'checking') {
    return <Progress now={now} />;
  }
  if (now.failure) {
    return (
      <FailureNotice
        title={`没能读完。${whatIsShown(now)}`}
        error={now.failure}
        onRetry={thenFocusMain(resumeReading)}
        retryLabel={now.found?.rooms.length ? '继续读取' : '重试'}
      >
        {now.failure.code === 'invalid_argument' && <Button onClick={onEdit}>去修改</Button>}
      </FailureNotice>
    );
  }
  if (now.state !== 'done') {
    return (
      <div class="shell-notice" role="status">
        <strong>已停止，还没读完</strong>
        <p>{whatIsShown(now)}</p>
        <div class="shell-notice-actions">
          <Button onClick={thenFocusMain(resumeReading)}>继续读取</Button>
        </div>
      </div>
    );
  }
  return now.found?.complete ? null : <Incomplete upToRent={now.found?.up_to_rent} />;
}
