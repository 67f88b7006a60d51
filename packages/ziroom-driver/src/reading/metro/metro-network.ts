import { type MetroNetwork, parseMetroNetwork } from '@ziroom/analysis';
import type { City } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import PQueue from 'p-queue';
import { enqueue } from '../../support/cancellation.ts';
import { dataPath } from '../../support/data-path.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import type { Task } from '../../support/tasks.ts';
import { metroFileOf } from './metro-files.ts';
import { obtainMetroFile } from './obtain-file.ts';

/** Calls for one network take turns, so that only the first downloads and parses it. */
interface Slot {
  readonly turns: PQueue;
  network?: MetroNetwork;
}

const sharedSlots = new Map<string, Slot>();
const slotsOfOwnSites = new WeakMap<Settings, Map<string, Slot>>();

function slotsFor(settings: Settings): Map<string, Slot> {
  if (!settings.inventedMetro) {
    return sharedSlots;
  }
  const slots = slotsOfOwnSites.get(settings) ?? new Map<string, Slot>();
  slotsOfOwnSites.set(settings, slots);
  return slots;
}

function usesInventedMetro({ backend, metroUrl, inventedMetro }: Settings): boolean {
  return (backend === 'fake' || inventedMetro !== undefined) && metroUrl === undefined;
}

async function readNetworkText(
  settings: Settings,
  city: City,
  signal: AbortSignal,
): Promise<Result<string, Failure>> {
  if (usesInventedMetro(settings)) {
    const { fakeMetroFile } = await import('../../backends/memory/invented-metro.ts');
    return ok((settings.inventedMetro ?? fakeMetroFile)(city.name));
  }
  return obtainMetroFile(settings, city, metroFileOf(city), signal);
}

/** A city's network: downloaded on first use, and parsed once in a process. */
export function loadMetroNetwork(
  settings: Settings,
  city: City,
  signal: AbortSignal,
): Task<MetroNetwork> {
  const key = usesInventedMetro(settings) ? city.name : dataPath(settings, city.name);
  const slots = slotsFor(settings);
  const slot = slots.get(key) ?? { turns: new PQueue({ concurrency: 1 }) };
  slots.set(key, slot);
  return enqueue(slot.turns, signal, async () => {
    if (!slot.network) {
      const text = await readNetworkText(settings, city, signal);
      if (text.isErr()) {
        return err(text.error);
      }
      slot.network = parseMetroNetwork(text.value, city.name);
    }
    return ok(slot.network);
  });
}
