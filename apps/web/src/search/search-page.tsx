import { useComputed } from '@preact/signals';
import { RULE_CONTROLS } from '@ziroom/analysis';
import { pick } from 'es-toolkit';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useTitle } from '../shell/index.ts';
import { openSearch, refinement, request } from '../state/search.ts';
import type { Conditions } from '../state/search-address.ts';
import { highlighted } from '../state/search-matches.ts';
import { ensureReading, reading, resumeReading, roomSet } from '../state/search-reading.ts';
import { recallReading } from '../state/search-recall.ts';
import { usePlaceInList } from './place-in-list.ts';
import { ReadingStatus } from './reading-status.tsx';
import { Results } from './results.tsx';
import { SearchForm } from './search-form.tsx';
import { SearchSummary } from './search-summary.tsx';
import { Welcome } from './welcome.tsx';
import './form.css';
import './search.css';

function SearchInProgress({ asked }: { readonly asked: Conditions }): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const cityRead = useComputed(() => roomSet.value?.city);
  const city = cityRead.value ?? asked.city;
  const title = city ? `${city}的房源` : '房源';
  useTitle(title);
  usePlaceInList();
  useLayoutEffect(() => {
    ensureReading(asked);
    void recallReading();
    setEditing(false);
    highlighted.value = undefined;
  }, [asked]);

  const edit = (): void => setEditing(true);

  function closeForm(): void {
    setEditing(false);
    document.getElementById('search-edit')?.focus();
  }

  function submit(next: Conditions): void {
    // The form has its own rent and minutes, and the chosen stations may be out of reach now.
    openSearch(next, pick(refinement.value, [...RULE_CONTROLS, 'order']));
    const state = reading.value?.state;
    if (request.value === asked && (state === 'stopped' || state === 'failed')) {
      resumeReading();
    }
    closeForm();
  }

  return (
    <div class="search-column">
      <SearchSummary request={asked} title={title} onEdit={edit} />
      {isEditing && (
        <SearchForm request={asked} city={city} onSubmit={submit} onCancel={closeForm} />
      )}
      <ReadingStatus onEdit={edit} />
      <Results onEdit={edit} />
    </div>
  );
}

export function SearchPage(): JSX.Element {
  return request.value ? <SearchInProgress asked={request.value} /> : <Welcome />;
}
