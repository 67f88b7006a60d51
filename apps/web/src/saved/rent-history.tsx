import { rentPhrase } from '@ziroom/detail-parser';
import type { JSX } from 'preact';
import { timePhrase } from '../shell/china-time.ts';
import type { MarkEntry } from '../state/marks.ts';
import './saved.css';

type Step = NonNullable<MarkEntry['rent_history']>[number];

function Difference({ from, to }: { readonly from?: Step; readonly to: Step }): JSX.Element | null {
  if (!from || from.rent_unit !== to.rent_unit) {
    return null;
  }
  const rise = to.rent - from.rent;
  return (
    <span class={rise < 0 ? 'shell-badge shell-badge-good' : 'shell-badge shell-badge-warn'}>
      {rise < 0 ? '降' : '涨'} {Math.abs(rise)} 元
    </span>
  );
}

/** Each rent that a room has had since it was marked, the oldest first. */
export function RentHistory({ steps }: { readonly steps: readonly Step[] }): JSX.Element {
  return (
    <ol class="saved-history" aria-label="租金记录">
      {steps.map((step, index) => (
        <li key={`${step.at} ${step.rent}`}>
          <time class="shell-quiet" dateTime={step.at}>
            {timePhrase(step.at)}
          </time>
          <span>{rentPhrase(step.rent, step.rent_unit)}</span>
          <Difference from={steps[index - 1]} to={step} />
        </li>
      ))}
    </ol>
  );
}
