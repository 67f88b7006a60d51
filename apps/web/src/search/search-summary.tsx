import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../shell/index.ts';
import type { Conditions } from '../state/search-address.ts';
import { isReading, refreshReading, roomSet } from '../state/search-reading.ts';
import { WatchButton } from '../watches/index.ts';
import { agePhrase, conditionPhrases } from './phrases.ts';

const TICK_MS = 20_000;

function DataAge({ fetchedAt }: { readonly fetchedAt: string }): JSX.Element {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="search-age">
      <time dateTime={fetchedAt}>{agePhrase(fetchedAt, Date.now())}读取的数据</time>
      <Button kind="quiet" busy={isReading.value} onClick={refreshReading}>
        刷新
      </Button>
    </div>
  );
}

export interface SearchSummaryProps {
  readonly request: Conditions;
  readonly title: string;
  readonly onEdit: () => void;
}

/** What is being searched for, and how old the answer is. */
export function SearchSummary({ request, title, onEdit }: SearchSummaryProps): JSX.Element {
  const set = roomSet.value;
  return (
    <div class="search-summary">
      <div>
        <h1>{title}</h1>
        <ul class="search-conditions" aria-label="搜索条件">
          {conditionPhrases(request).map((phrase, index) => (
            <li key={index}>{phrase}</li>
          ))}
        </ul>
      </div>
      <div class="search-summary-actions">
        {set && (set.rooms.length > 0 || set.complete) && <DataAge fetchedAt={set.fetched_at} />}
        <Button id="search-edit" onClick={onEdit}>
          修改条件
        </Button>
        <WatchButton />
      </div>
    </div>
  );
}
