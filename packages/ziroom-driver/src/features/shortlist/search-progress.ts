// What a search has read so far, in this call and in those that its cursor comes from.
import { isDeepStrictEqual } from 'node:util';
import { createFailure } from '@ziroom/core';
import { err, ok, type Result } from 'neverthrow';
import { z } from 'zod';
import { searchRequestSchema, type ValidRequest } from '../../api/shortlist.ts';
import { PageJournal } from '../../reading/page-journal.ts';
import { loadContinuation, saveContinuation } from '../../store/continuations.ts';
import { storedProgress } from '../../store/stored-schemas.ts';
import type { Failure } from '../../support/failures.ts';
import type { Settings } from '../../support/settings.ts';
import { type DetailFinding, detailFindingSchema } from './rule-checker.ts';

const continuationSchema = z.object({
  request: searchRequestSchema,
  pages: storedProgress.shape.pages,
  details: z.record(z.string(), detailFindingSchema),
});
type Continuation = z.output<typeof continuationSchema>;

/** The arguments that say which search it is. The others may differ from call to call. */
const CONDITIONS = ['city', 'url', 'filters', 'rules', 'commute'] as const;

export class SearchProgress {
  readonly request: ValidRequest;
  readonly journal: PageJournal;
  readonly details: Map<string, DetailFinding>;
  private readonly stepsAtStart: number;

  constructor({ request, pages, details }: Continuation) {
    this.request = request;
    this.journal = new PageJournal(pages);
    this.details = new Map(Object.entries(details));
    this.stepsAtStart = this.steps;
  }

  /** Whether this call got any further than the earlier ones. If not, another would not either. */
  get hasAdvanced(): boolean {
    return this.steps > this.stepsAtStart;
  }

  /** Gives the cursor. */
  save(settings: Settings): Promise<string> {
    const { request, journal, details } = this;
    return saveContinuation(settings, {
      request,
      pages: journal.entries(),
      details: Object.fromEntries(details),
    });
  }

  private get steps(): number {
    return this.journal.size + this.details.size;
  }
}

/** An argument that is left out, or at its default, is the earlier call's. */
function mergeRequests(earlier: ValidRequest, given: ValidRequest): Result<ValidRequest, Failure> {
  const defaults: Record<string, unknown> = searchRequestSchema.parse({});
  const stated = Object.entries(given).filter(
    ([name, value]) => !isDeepStrictEqual(value, defaults[name]),
  );
  const merged = { ...earlier, ...Object.fromEntries(JSON.parse(JSON.stringify(stated))) };
  const changed = CONDITIONS.find((name) => !isDeepStrictEqual(merged[name], earlier[name]));
  if (changed) {
    const message = `This cursor is of a search that differs in ${changed}. Give the same arguments as then, or the cursor alone.`;
    return err(createFailure('invalid_argument', message));
  }
  return ok(merged);
}

export async function startOrResume(
  settings: Settings,
  { cursor, ...request }: ValidRequest,
): Promise<Result<SearchProgress, Failure>> {
  if (!cursor) {
    return ok(new SearchProgress({ request, pages: [], details: {} }));
  }
  const loaded = await loadContinuation(settings, cursor, continuationSchema);
  if (loaded.isErr()) {
    return err(loaded.error);
  }
  const earlier = loaded.value;
  return mergeRequests(earlier.request, request).map(
    (merged) => new SearchProgress({ ...earlier, request: merged }),
  );
}
