import { PICK_MERITS, type Refined } from '@ziroom/analysis';
import type { JSX } from 'preact';
import { Button, FailureNotice } from '../shell/index.ts';
import { isWhole } from '../state/search-matches.ts';
import { pricePicks, pricing } from '../state/search-picks.ts';
import { isReading } from '../state/search-reading.ts';
import { ResultCard } from './result-card.tsx';

function goToMatches(): void {
  const heading = document.getElementById('search-matches-title');
  heading?.scrollIntoView();
  heading?.focus();
}

export function Picks({ refined }: { readonly refined: Refined }): JSX.Element | null {
  const { picks, toOpen, matches } = refined;
  const state = pricing.value;
  if (picks.length === 0) {
    return null;
  }
  const lacksCosts = toOpen.length > 0 && !isReading.value;
  return (
    <section class="search-picks" aria-labelledby="search-picks-title">
      <div class="search-heading">
        <div>
          <h2 id="search-picks-title">先看这几套</h2>
          <p class="shell-hint">
            {isWhole.value
              ? '比较租金、通勤和面积挑出来的'
              : '暂时只从已经读到的房源里挑，可能还有更好的'}
          </p>
        </div>
        <div class="search-chips">
          {lacksCosts && typeof state === 'string' && (
            <Button busy={state === 'opening'} onClick={pricePicks}>
              {state === 'opening' ? '正在查每月实付' : `查每月实付（读 ${toOpen.length} 页）`}
            </Button>
          )}
          <Button kind="quiet" class="search-link" onClick={goToMatches}>
            看 {matches.length} 套的列表和地图 ↓
          </Button>
        </div>
      </div>
      {lacksCosts && typeof state === 'object' && (
        <FailureNotice
          title="没能查到服务费，有的价格只是标价"
          error={state}
          onRetry={pricePicks}
        />
      )}
      <div class="cards">
        {picks.map((pick, index) => (
          <ResultCard
            key={pick.url}
            room={pick}
            number={index + 1}
            honours={pick.labels.map((label) => PICK_MERITS[label])}
            why={pick.why}
          />
        ))}
      </div>
    </section>
  );
}
