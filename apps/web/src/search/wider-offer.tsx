import { goesWider, type Refinement, toSearchRequest } from '@ziroom/analysis';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, FailureNotice, useCall } from '../shell/index.ts';
import { focusMain } from '../shell/use-page-start.ts';
import { openSearch, refinement, setRefinement } from '../state/search.ts';
import type { Conditions } from '../state/search-address.ts';
import { isWider, requestAsRead } from '../state/search-matches.ts';

const SETTLE_MS = 150;

/** The sliders that are beyond the search, and the controls that only narrow it. */
function split(asked: Conditions, all: Refinement): { wider: Refinement; rest: Refinement } {
  const { min_rent, max_rent, max_minutes = [] } = all;
  const isLower = goesWider(asked, { min_rent });
  const isHigher = goesWider(asked, { max_rent });
  const isLonger = max_minutes.map((_, index) =>
    goesWider(asked, { max_minutes: max_minutes.map((to, each) => (each === index ? to : null)) }),
  );
  const side = (isWide: boolean): Refinement => {
    const minutes = max_minutes.map((to, index) => (isLonger[index] === isWide ? to : null));
    return {
      min_rent: isLower === isWide ? min_rent : undefined,
      max_rent: isHigher === isWide ? max_rent : undefined,
      max_minutes: minutes.some(Boolean) ? minutes : undefined,
    };
  };
  return { wider: side(true), rest: { ...all, ...side(false) } };
}

function Offer({ asked }: { readonly asked: Conditions }): JSX.Element {
  const { wider, rest } = split(asked, refinement.value);
  const widened = toSearchRequest(asked, wider);
  const key = JSON.stringify(widened);
  // The estimate waits until the slider rests.
  const [settledKey, setSettledKey] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettledKey(key), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  const estimate = useCall('estimateReading', settledKey === key ? widened : undefined);
  return (
    <div class="shell-notice search-wider">
      <div role="status">
        <strong>超出了已读取的范围</strong>
        <p>
          放宽后多出来的房源还没算进来。
          {estimate.error ? '' : (estimate.value?.summary ?? '正在估算要读多少…')}
        </p>
      </div>
      {estimate.error && (
        <FailureNotice title="没能估算要读多少" error={estimate.error} onRetry={estimate.retry} />
      )}
      <div class="shell-notice-actions">
        <Button
          kind="main"
          busy={!estimate.value && !estimate.error}
          onClick={() => {
            setRefinement(rest);
            openSearch(widened, rest);
            focusMain();
          }}
        >
          读取这些房源
        </Button>
        <Button kind="quiet" onClick={() => setRefinement(rest)}>
          不读了
        </Button>
      </div>
    </div>
  );
}

/** Says what going wider would read. Nothing is read until the renter agrees. */
export function WiderOffer(): JSX.Element | null {
  const asked = requestAsRead.value;
  return isWider.value && asked ? <Offer asked={asked} /> : null;
}
