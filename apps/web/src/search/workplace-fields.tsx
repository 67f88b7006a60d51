import { COMMUTE_MODES, findLink, type MetroMap as MetroMapData } from '@ziroom/analysis';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MetroMap } from '../diagrams/metro-map.tsx';
import { Button, Dialog, Field } from '../shell/index.ts';
import { MODE_NAMES, type Mode, type WorkplaceDraft } from './draft.ts';
import { StationInput } from './station-input.tsx';

export interface WorkplaceFieldsProps {
  readonly label: string;
  readonly workplace: WorkplaceDraft;
  readonly map: MetroMapData | undefined;
  readonly needsMinutes: boolean;
  readonly onChange: (change: Partial<WorkplaceDraft>) => void;
  readonly onRemove: (() => void) | undefined;
}

export function workplaceInputId({ id }: WorkplaceDraft): string {
  return `workplace-${id}`;
}

export function WorkplaceFields(props: WorkplaceFieldsProps): JSX.Element {
  const { label, workplace, map, needsMinutes, onChange, onRemove } = props;
  const { text, minutes, mode, error } = workplace;
  const [isPicking, setPicking] = useState(false);
  const inputId = workplaceInputId(workplace);

  function pickStation(station: string): void {
    setPicking(false);
    onChange({ text: station, place: { to: station }, error: undefined });
  }

  return (
    <fieldset class="search-workplace" aria-label={`${label}和通勤`}>
      <div class="search-place">
        <label class="shell-label" for={inputId}>
          {label}
        </label>
        <div class="search-place-row">
          <StationInput
            id={inputId}
            map={map}
            text={text}
            isInvalid={error !== undefined}
            describedBy={`${inputId}-remark`}
            onType={(typed) => onChange({ text: typed, place: undefined, error: undefined })}
            onPick={pickStation}
          />
          <Button disabled={!map} onClick={() => setPicking(true)}>
            图上选
          </Button>
        </div>
        <p id={`${inputId}-remark`} class={error ? 'shell-error' : 'shell-hint'} aria-live="polite">
          {error ?? (findLink(text) && '会按这个链接里的位置计算通勤。')}
        </p>
      </div>
      <Field label="最长通勤（分钟）">
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={300}
          required={needsMinutes}
          value={minutes}
          onInput={(event) => onChange({ minutes: event.currentTarget.value })}
        />
      </Field>
      <Field label="出行方式">
        <select
          value={mode}
          onChange={(event) => onChange({ mode: event.currentTarget.value as Mode })}
        >
          {COMMUTE_MODES.map((each) => (
            <option key={each} value={each}>
              {MODE_NAMES[each]}
            </option>
          ))}
        </select>
      </Field>
      {onRemove && (
        <Button kind="quiet" class="search-remove" aria-label={`删除${label}`} onClick={onRemove}>
          删除
        </Button>
      )}
      {isPicking && map && (
        <Dialog title="点一下离公司最近的地铁站" wide onClose={() => setPicking(false)}>
          <MetroMap map={map} purpose="workplace" onPickStation={pickStation} />
        </Dialog>
      )}
    </fieldset>
  );
}
