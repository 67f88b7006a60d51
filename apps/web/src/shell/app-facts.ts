// What the program says of itself: its cities, and whether its rooms are invented.
import { signal } from '@preact/signals';
import { type AppFacts, type CallResult, call } from '../api/index.ts';

export const appFacts = signal<CallResult<AppFacts> | undefined>(undefined);

export async function loadAppFacts(): Promise<void> {
  appFacts.value = await call('getAppFacts', {});
}
