import {
  type CommuteDestination,
  type CommutePlanner,
  createCommutePlanner,
  type MetroNetwork,
  parseMetroNetwork,
} from '@ziroom/analysis';
import { createFailure, firstLine } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import PQueue from 'p-queue';
import { replaceFile } from '../../loading/shared-file.ts';
import type { FailedSource } from '../../messages/metro.ts';
import { enqueue, getAbortFailure } from '../../support/cancellation.ts';
import { dataPath } from '../../support/data-path.ts';
import { debug } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import type { Task } from '../../support/tasks.ts';
import { type MetroFile, metroFileOf } from './metro-files.ts';
import { listSources, readSource, sourceToShow } from './metro-sources.ts';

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

/** A data folder that cannot be written costs only a download. */
function keep(settings: Settings, path: string, text: string): void {
  try {
    replaceFile(path, text);
  } catch (error) {
    debug(settings, `${path} could not be kept: ${firstLine(error)}`);
  }
}

/** The kept copy if it is intact, and otherwise the first source's that is. */
export async function obtainMetroFile(
  settings: Settings,
  city: City,
  file: MetroFile,
  signal: AbortSignal,
): Promise<Result<string, Failure>> {
  const keptPath = dataPath(settings, 'metro', file.name);
  const failed: FailedSource[] = [];
  for (const source of new Set([keptPath, ...listSources(settings, file)])) {
    const content = await readSource(settings, file, source, signal);
    if (content.isOk()) {
      const text = content.value.toString();
      if (source !== keptPath) {
        keep(settings, keptPath, text);
      }
      return ok(text);
    }
    if (signal.aborted) {
      return err(getAbortFailure(signal));
    }
    if (source !== keptPath || content.error.code !== 'metro_source_missing') {
      failed.push({ source: sourceToShow(source), problem: content.error });
    }
  }
  const { name, urls } = file;
  return err(
    createFailure('site_unavailable', {
      code: 'metro_file_unavailable',
      city: city.name,
      name,
      urls,
      keptPath,
      failed,
    }),
  );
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

export function loadCommutePlanner(
  settings: Settings,
  city: City,
  destinations: readonly CommuteDestination[],
  signal: AbortSignal,
): Task<CommutePlanner> {
  return loadMetroNetwork(settings, city, signal).andThen((network) =>
    createCommutePlanner(network, destinations),
  );
}
