// Gets a metro file: the kept copy, or else from every host at once, or else through the browser.
import { createFailure, firstLine } from '@ziroom/core';
import type { City } from '@ziroom/list-parser';
import { err, ok, type Result } from 'neverthrow';
import { replaceFile } from '../../loading/shared-file.ts';
import type { FailedSource } from '../../messages/metro.ts';
import { createAbortController, getAbortFailure, onAbort } from '../../support/cancellation.ts';
import { dataPath } from '../../support/data-path.ts';
import { debug } from '../../support/debug.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { isIntact, type MetroFile } from './metro-files.ts';
import { isWebAddress, listSources, readSource, sourceToShow } from './metro-sources.ts';

type Download = Result<Buffer, FailedSource[]>;

/** A data folder that cannot be written costs only a download. */
function keep(settings: Settings, path: string, text: string): void {
  try {
    replaceFile(path, text);
  } catch (error) {
    debug(settings, `${path} could not be kept: ${firstLine(error)}`);
  }
}

/** A blocked host does not refuse but keeps silent, so all are asked at once. */
async function readFirstIntact(
  settings: Settings,
  file: MetroFile,
  sources: readonly string[],
  signal: AbortSignal,
): Promise<Download> {
  const race = createAbortController();
  const stopListening = onAbort(signal, () => race.abort());
  const readings = await Promise.all(
    sources.map(async (source) =>
      (await readSource(settings, file, source, race.signal))
        .andTee(() => race.abort())
        .mapErr((problem): FailedSource => ({ source, problem })),
    ),
  );
  stopListening();
  const intact = readings.find((reading) => reading.isOk());
  return intact
    ? ok(intact.value)
    : err(readings.flatMap((reading) => (reading.isErr() ? reading.error : [])));
}

function wasNotReached({ source, problem: { code } }: FailedSource): boolean {
  return (
    isWebAddress(source) && (code === 'metro_source_failed' || code === 'metro_source_too_slow')
  );
}

async function retryInBrowser(
  settings: Settings,
  file: MetroFile,
  failed: FailedSource[],
  signal: AbortSignal,
): Promise<Download> {
  const urls = failed.filter(wasNotReached).map(({ source }) => source);
  if (urls.length === 0 || settings.backend === 'fake' || signal.aborted) {
    return err(failed);
  }
  const { downloadInBrowser } = await import('../../backends/playwright/download-file.ts');
  const wanted = { ...file, urls, isIntact: (content: Uint8Array) => isIntact(file, content) };
  const content = await downloadInBrowser(settings, wanted, signal);
  if (content.isOk() && content.value) {
    return ok(content.value);
  }
  const code = content.isOk() ? 'metro_browser_failed_too' : 'metro_browser_not_started';
  return err([...failed, { source: 'browser', problem: { code } }]);
}

export async function obtainMetroFile(
  settings: Settings,
  city: City,
  file: MetroFile,
  signal: AbortSignal,
): Promise<Result<string, Failure>> {
  const keptPath = dataPath(settings, 'metro', file.name);
  const kept = await readSource(settings, file, keptPath, signal);
  if (kept.isOk()) {
    return ok(kept.value.toString());
  }
  const sources = listSources(settings, file).filter((source) => source !== keptPath);
  const direct = await readFirstIntact(settings, file, sources, signal);
  const content = direct.isOk()
    ? direct
    : await retryInBrowser(settings, file, direct.error, signal);
  if (content.isOk()) {
    const text = content.value.toString();
    keep(settings, keptPath, text);
    return ok(text);
  }
  if (signal.aborted) {
    return err(getAbortFailure(signal));
  }
  const isKeptWorthNaming = kept.error.code !== 'metro_source_missing' || sources.length === 0;
  const failed = [
    ...(isKeptWorthNaming ? [{ source: keptPath, problem: kept.error }] : []),
    ...content.error,
  ].map(({ source, problem }) => ({ source: sourceToShow(source), problem }));
  return err(
    createFailure('site_unavailable', {
      code: 'metro_file_unavailable',
      city: city.name,
      name: file.name,
      urls: file.urls.slice(0, 2),
      keptPath,
      failed,
    }),
  );
}
