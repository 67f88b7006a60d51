import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type CallError,
  type CallResult,
  call,
  type MethodName,
  type RequestOf,
  type ValueOf,
} from '../api/index.ts';

interface ActionState {
  readonly busy: boolean;
  readonly progress?: string;
  /** A call that the renter has stopped has none. */
  readonly error?: CallError;
}

export interface Action<Name extends MethodName> extends ActionState {
  readonly run: (request: RequestOf<Name>) => Promise<CallResult<ValueOf<Name>>>;
  readonly stop: () => void;
}

/** A call that a button starts. It goes on if the renter leaves the page, unless `stopsOnLeaving`. */
export function useAction<Name extends MethodName>(
  method: Name,
  { stopsOnLeaving = false } = {},
): Action<Name> {
  const [state, setState] = useState<ActionState>({ busy: false });
  const stopper = useRef<AbortController | undefined>(undefined);
  const stop = (): void => stopper.current?.abort();
  useEffect(() => (stopsOnLeaving ? stop : undefined), []);

  const run: Action<Name>['run'] = async (request) => {
    stopper.current = new AbortController();
    setState({ busy: true });
    const result = await call(method, request, {
      signal: stopper.current.signal,
      onProgress: (progress) => setState({ busy: true, progress }),
    });
    setState({ busy: false, error: result.error?.code === 'cancelled' ? undefined : result.error });
    return result;
  };
  return { ...state, run, stop };
}
