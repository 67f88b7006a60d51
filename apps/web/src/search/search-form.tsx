import { union } from 'es-toolkit';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { call } from '../api/index.ts';
import { appFacts } from '../shell/app-facts.ts';
import { Button, FailureNotice, Field, toast, useCall } from '../shell/index.ts';
import type { Conditions } from '../state/search-address.ts';
import {
  type Draft,
  hasPlace,
  inCity,
  newWorkplace,
  toDraft,
  toRequest,
  type WorkplaceDraft,
} from './draft.ts';
import { HomeFields } from './home-fields.tsx';
import { listOtherConditions } from './other-conditions.ts';
import { WorkplaceFields, workplaceInputId } from './workplace-fields.tsx';

const MOST_WORKPLACES = 3;

export interface SearchFormProps {
  /** The search to change. */
  readonly request?: Conditions;
  readonly city?: string | undefined;
  readonly onSubmit: (request: Conditions) => void;
  readonly onCancel?: () => void;
}

/** The workplace with its `place`, or with the `error` that says why it has none. */
async function locate(
  workplace: WorkplaceDraft,
  draft: Draft,
): Promise<WorkplaceDraft & { readonly remarks?: readonly string[] }> {
  const text = workplace.text.trim();
  if (workplace.place) {
    return workplace;
  }
  if (!text) {
    const isNeeded = !hasPlace(draft) && draft.workplaces.every((each) => !each.text.trim());
    const error = '请填写上班地点：输入地铁站名，粘贴地图链接，或者在图上选。';
    return { ...workplace, error: isNeeded ? error : undefined };
  }
  const { value, error } = await call('findWorkplace', { city: draft.city, place: text });
  if (error) {
    return { ...workplace, error: error.message };
  }
  const place = { to: value.to, name: value.name };
  return { ...workplace, place, error: undefined, remarks: value.warnings };
}

export function SearchForm({ request, city, onSubmit, onCancel }: SearchFormProps): JSX.Element {
  const cities = appFacts.value?.value?.cities ?? [];
  const [draft, setDraft] = useState(() => toDraft(request, city ?? cities[0] ?? ''));
  const [isLocating, setLocating] = useState(false);
  const [focus, setFocus] = useState(request && { on: draft.workplaces[0] });
  const metro = useCall('getMetroMap', { city: draft.city });
  const others = listOtherConditions(draft.others);
  const { workplaces } = draft;

  // A look-up's answer counts only for the draft that asked, and only while the form is open.
  const shownDraft = useRef<Draft | undefined>(draft);
  shownDraft.current = draft;
  useEffect(
    () => () => {
      shownDraft.current = undefined;
    },
    [],
  );
  useLayoutEffect(() => {
    if (focus?.on) {
      document.getElementById(workplaceInputId(focus.on))?.focus();
    }
  }, [focus]);

  function change(fields: Partial<Draft>): void {
    setDraft((last) => ({ ...last, ...fields }));
  }

  function changeWorkplace(id: number, fields: Partial<WorkplaceDraft>): void {
    setDraft((last) => ({
      ...last,
      workplaces: last.workplaces.map((each) => (each.id === id ? { ...each, ...fields } : each)),
    }));
  }

  function setWorkplaces(next: readonly WorkplaceDraft[]): void {
    change({ workplaces: next });
    setFocus({ on: next.at(-1) });
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setLocating(true);
    const located = await Promise.all(workplaces.map((each) => locate(each, draft)));
    setLocating(false);
    if (shownDraft.current !== draft) {
      return;
    }
    const refused = located.find(({ error }) => error);
    if (refused) {
      change({ workplaces: located });
      setFocus({ on: refused });
      return;
    }
    const remarks = located.flatMap((each) => each.remarks ?? []);
    if (remarks.length > 0) {
      toast(remarks.join(' '));
    }
    onSubmit(toRequest({ ...draft, workplaces: located }));
  }

  return (
    <form class="search-form" aria-label="找房条件" onSubmit={submit}>
      <Field label="城市" class="search-city">
        <select
          value={draft.city}
          onChange={(event) => setDraft(inCity(draft, event.currentTarget.value))}
        >
          {union(cities, [draft.city]).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      {metro.error && (
        <FailureNotice title="没能取得地铁线路图" error={metro.error} onRetry={metro.retry} />
      )}
      <div class="search-workplaces">
        {workplaces.map((workplace, index) => (
          <WorkplaceFields
            key={workplace.id}
            label={index === 0 ? '上班地点' : `上班地点 ${index + 1}`}
            workplace={workplace}
            map={metro.value}
            needsMinutes={index === 0 && !hasPlace(draft)}
            onChange={(fields) => changeWorkplace(workplace.id, fields)}
            onRemove={
              workplaces.length > 1
                ? () => setWorkplaces(workplaces.filter((each) => each !== workplace))
                : undefined
            }
          />
        ))}
        {workplaces.length < MOST_WORKPLACES && (
          <Button
            kind="quiet"
            class="search-link"
            onClick={() => setWorkplaces([...workplaces, newWorkplace()])}
          >
            ＋ 再加一个上班地点
          </Button>
        )}
      </div>
      <HomeFields draft={draft} onChange={change} />
      {others.length > 0 && (
        <fieldset>
          <legend class="shell-label">这次搜索还带着这些条件</legend>
          <div class="search-chips">
            {others.map(({ text, without }) => (
              <Button
                key={text}
                aria-label={`去掉 ${text}`}
                onClick={() => change({ others: without })}
              >
                {text} ×
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <div class="shell-actions">
        {onCancel && <Button onClick={onCancel}>取消</Button>}
        <Button type="submit" kind="main" class="search-submit" busy={isLocating}>
          开始找房
        </Button>
      </div>
    </form>
  );
}
