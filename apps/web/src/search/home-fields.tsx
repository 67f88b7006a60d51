import { union } from 'es-toolkit';
import type { JSX } from 'preact';
import { Field } from '../shell/index.ts';
import { Chip, toggled } from './chip.tsx';
import type { Draft } from './draft.ts';

const RENTAL_TYPES = ['合租', '整租'];
const LAYOUTS = ['1居', '2居', '3居+'];

export interface HomeFieldsProps {
  readonly draft: Draft;
  readonly onChange: (change: Partial<Draft>) => void;
}

/** The budget and the kind of home. */
export function HomeFields({ draft, onChange }: HomeFieldsProps): JSX.Element {
  const { minRent, maxRent, rentalTypes, layouts } = draft;
  const chosenType = rentalTypes.join('或');
  return (
    <div class="search-home">
      <Field label="预算（元/月）" hint="按标价算，不含服务费">
        <input
          type="number"
          inputMode="numeric"
          min={Number(minRent) || 1}
          placeholder="不限"
          value={maxRent}
          onInput={(event) => onChange({ maxRent: event.currentTarget.value })}
        />
      </Field>
      <Field label="最低租金（可不填）">
        <input
          type="number"
          inputMode="numeric"
          min={0}
          placeholder="不限"
          value={minRent}
          onInput={(event) => onChange({ minRent: event.currentTarget.value })}
        />
      </Field>
      <fieldset class="search-kind">
        <legend class="shell-label">租法</legend>
        <div class="search-chips">
          {union(RENTAL_TYPES, [chosenType, '']).map((type) => (
            <Chip
              key={type}
              group="rental-type"
              label={type || '都可以'}
              checked={type === chosenType}
              onChange={() => onChange({ rentalTypes: type ? [type] : [], layouts: [] })}
            />
          ))}
        </div>
      </fieldset>
      {(chosenType === '整租' || layouts.length > 0) && (
        <fieldset class="search-kind">
          <legend class="shell-label">户型（可多选）</legend>
          <div class="search-chips">
            {union(LAYOUTS, layouts).map((layout) => (
              <Chip
                key={layout}
                label={layout}
                checked={layouts.includes(layout)}
                onChange={() => onChange({ layouts: toggled(layouts, layout) })}
              />
            ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}
