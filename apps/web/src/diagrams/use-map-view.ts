import { isInside, type Size, type Spot } from '@ziroom/view';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { limitsOf, type MapWorld, onScreen, viewOf } from './map-world.ts';
import { useZoom, type Zoom } from './use-zoom.ts';

export interface MapView extends Zoom {
  reset(): void;
}

/**
 * Keeps `subjects` in view as they arrive, until the user moves the map. It does not close in when
 * some go, so that the map holds still under a slider. A new `topic` starts afresh.
 */
export function useMapView(
  ref: RefObject<HTMLElement | null>,
  world: MapWorld,
  size: Size,
  { topic, subjects }: { readonly topic: string; readonly subjects: readonly Spot[] },
): MapView {
  const limits = useMemo(() => limitsOf(world, size), [world, size]);
  const zoom = useZoom(ref, limits);
  const fitted = useRef<{ world: MapWorld; topic: string; size?: Size }>(undefined);
  const reset = (): void => {
    zoom.show(viewOf(world, subjects, size));
    fitted.current = { world, topic, size: subjects.length > 0 ? size : undefined };
  };

  useLayoutEffect(() => {
    const last = fitted.current;
    const isNew = last?.world !== world || last.topic !== topic;
    const isOutgrown =
      last?.size !== size ||
      subjects.some((spot) => !isInside(onScreen(spot, zoom.transform), size));
    if (isNew || (isOutgrown && !zoom.isMoved)) {
      reset();
    }
  }, [world, topic, size, subjects]);

  return { ...zoom, reset };
}
