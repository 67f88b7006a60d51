import type { JSX } from 'preact';
import { FailureNotice, useTitle } from '../shell/index.ts';
import { focusMain } from '../shell/use-page-start.ts';
import { absence, openSearch, recallSearch } from '../state/search.ts';
import { SearchForm } from './search-form.tsx';

/** The page while there is no search. */
export function Welcome(): JSX.Element {
  useTitle('找房');
  const why = absence.value;
  if (why === 'looking') {
    return <p role="status">正在打开上次的搜索…</p>;
  }
  return (
    <div class="search-welcome">
      <div class="search-hero">
        <h1>从上班的地方开始找房</h1>
        <p>
          告诉我们你在哪儿上班、想花多少钱，我们把通勤范围内的自如房源都读一遍，再挑出值得先看的几套。
        </p>
      </div>
      {why === 'unreadable' && (
        <p class="shell-notice" role="alert">
          地址里的搜索条件不完整，可能复制时少了一段。请重新填写。
        </p>
      )}
      {typeof why === 'object' && (
        <FailureNotice title="没能打开上次的搜索" error={why} onRetry={recallSearch} />
      )}
      <SearchForm
        onSubmit={(request) => {
          openSearch(request);
          focusMain();
          scrollTo(0, 0);
        }}
      />
    </div>
  );
}
