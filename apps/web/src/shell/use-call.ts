import { useEffect, useState } from 'preact/hooks';
import {
  type CallError,
  call,
  type MethodName,
  type RequestOf,
  type ValueOf,
} from '../api/index.ts';

interface Answer<Value> {
  readonly value?: Value;
  readonly error?: CallError;
  /** The latest step of a long call. */
  readonly progress?: string;
  readonly loading: boolean;
}

export interface CallState<Value> extends Answer<Value> {
  /** Asks again. `value` stays until the new one comes. */
  readonly retry: () => void;
}

/** Calls on mounting, and whenever the request changes. With no request, it calls nothing. */
export function useCall<Name extends MethodName>(
  method: Name,
  request: RequestOf<Name> | undefined,
): CallState<ValueOf<Name>> {
  const key = JSON.stringify([method, request]);
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<Answer<ValueOf<Name>> & { key: string }>();
  useEffect(() => {
    if (request === undefined) {
      return;
    }
    const stopper = new AbortController();
    const report = (answer: Answer<ValueOf<Name>>): void => {
      if (!stopper.signal.aborted) {
        setLatest((last) => ({
          key,
          value: last?.key === key ? last.value : undefined,
          ...answer,
        }));
      }
    };
    report({ loading: true });
    void call(method, request, {
      signal: stopper.signal,
      onProgress: (progress) => report({ loading: true, progress }),
    }).then(({ value, error }) =>
      report(error ? { error, loading: false } : { value, loading: false }),
    );
    return () => stopper.abort();
  }, [key, attempt]);
  const answer = latest?.key === key ? latest : { loading: request !== undefined };
  return { ...answer, retry: () => setAttempt((count) => count + 1) };
}
