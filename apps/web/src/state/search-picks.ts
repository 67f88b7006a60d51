// Opens the picks' own pages, which alone give the service fee.
import { effect, signal, untracked } from '@preact/signals';
import type { RoomSet } from '@ziroom/driver';
import { type CallError, call } from '../api/index.ts';
import { details, noteDetail, refined } from './search-matches.ts';
import { reading } from './search-reading.ts';
import { recallReading } from './search-recall.ts';

/** A pick that has gone gives way to another, which is opened in its turn. */
const MOST_OPENED = 10;

export const pricing = signal<'idle' | 'opening' | CallError>('idle');
let stopper = new AbortController();

function stopPricing(): void {
  stopper.abort();
  pricing.value = 'idle';
}

export async function pricePicks(): Promise<void> {
  stopper.abort();
  stopper = new AbortController();
  const stop = stopper.signal;
  const queue = [...(refined.value?.toOpen ?? [])];
  pricing.value = 'opening';
  for (const url of queue) {
    const { value, error } = await call('getListing', { url, appraise: false }, { signal: stop });
    if (stop.aborted) {
      return;
    }
    if (error && error.code !== 'listing_not_found') {
      pricing.value = error;
      return;
    }
    noteDetail(url, value?.listing ?? 'gone');
    if (error && queue.length < MOST_OPENED) {
      queue.push(...(refined.value?.toOpen ?? []).filter((each) => !queue.includes(each)));
    }
  }
  pricing.value = 'idle';
  await recallReading();
}

/**
 * Prices the picks whenever a reading ends. Picks that a control brings in wait to be asked for,
 * since a control loads no page.
 */
export function followPicks(): void {
  let priced: RoomSet | undefined;
  let wasRefreshing = false;
  effect(() => {
    const { state, found, refresh } = reading.value ?? {};
    untracked(() => {
      if (wasRefreshing && !refresh) {
        details.value = new Map();
      }
      wasRefreshing = refresh !== undefined;
      if (state !== 'done') {
        stopPricing();
      } else if (found !== priced) {
        priced = found;
        void pricePicks();
      }
    });
  });
}
