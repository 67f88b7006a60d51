// Pan and zoom by mouse and touch, and the same moves for buttons and keys to make.
import type { Size, Spot } from '@ziroom/view';
import { type Selection, select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

const ZOOM_STEP = 1.6;
/** A press that moves further than this many pixels is a drag, and no click. */
const CLICK_DISTANCE = 5;

export interface ZoomLimits {
  readonly size: Size;
  readonly leastScale: number;
  readonly mostScale: number;
  /** What can be brought into view, at scale 1. */
  readonly world: Size;
  /** Whether the wheel and one finger scroll the page, until the drawing is zoomed in. */
  readonly yieldsToPage?: boolean;
}

export interface Zoom {
  readonly transform: ZoomTransform;
  readonly limits: ZoomLimits;
  /** Whether the user has moved the view since the last `show`. */
  readonly isMoved: boolean;
  /** Both keep the middle in place, unless a spot is given. */
  zoomIn(around?: Spot): void;
  zoomOut(around?: Spot): void;
  /** Moves the view, in pixels. */
  panBy(x: number, y: number): void;
  show(transform: ZoomTransform): void;
}

function isPageScroll(event: Event): boolean {
  if (event instanceof WheelEvent) {
    return !event.ctrlKey && !event.metaKey;
  }
  return event.type === 'touchstart' && (event as TouchEvent).touches.length < 2;
}

export function useZoom(ref: RefObject<HTMLElement | null>, limits: ZoomLimits): Zoom {
  const [transform, setTransform] = useState(zoomIdentity);
  const isMoved = useRef(false);
  const behaviour = useMemo(() => zoom<HTMLElement, unknown>().clickDistance(CLICK_DISTANCE), []);
  const surface = (): Selection<HTMLElement, unknown, null, undefined> =>
    select(ref.current as HTMLElement);

  const { size, world, leastScale, mostScale, yieldsToPage } = limits;
  behaviour
    .extent([
      [0, 0],
      [size.width, size.height],
    ])
    .translateExtent([
      [0, 0],
      [world.width, world.height],
    ])
    .scaleExtent([leastScale, mostScale])
    .filter((event: MouseEvent) => {
      const isForPage = yieldsToPage && transform.k <= leastScale && isPageScroll(event);
      return !event.button && !isForPage;
    });

  useLayoutEffect(() => {
    behaviour.on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => {
      isMoved.current = true;
      setTransform(event.transform);
    });
    const attached = surface().call(behaviour);
    return () => void attached.on('.zoom', null);
  }, [behaviour]);

  const scaleBy = (factor: number, around?: Spot): void =>
    behaviour.scaleBy(surface(), factor, around && [around.x, around.y]);
  return {
    transform,
    limits,
    isMoved: isMoved.current,
    zoomIn: (around) => scaleBy(ZOOM_STEP, around),
    zoomOut: (around) => scaleBy(1 / ZOOM_STEP, around),
    panBy: (x, y) => behaviour.translateBy(surface(), -x / transform.k, -y / transform.k),
    show(next) {
      behaviour.transform(surface(), next);
      isMoved.current = false;
    },
  };
}
