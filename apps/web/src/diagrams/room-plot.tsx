// Every match as a point: its rent against its commute or, where there is none, its area.
import type { BrowsedRoom } from '@ziroom/analysis';
import {
  type Across,
  acrossFor,
  dotsPath,
  FINGER_REACH,
  nearestTo,
  PlotAxes,
  plotScalesFor,
  type Spot,
} from '@ziroom/view';
import { zoomIdentity } from 'd3-zoom';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../shell/button.tsx';
import { runKey, spotOfEvent } from './input.ts';
import { type PlotPoint, placePoints, pointsOf, stepFrom, thinned } from './plot-points.ts';
import { useSize } from './use-size.ts';
import { useZoom } from './use-zoom.ts';
import { ZoomButtons } from './zoom-buttons.tsx';
import './diagrams.css';

const MOST_SCALE = 24;
/** With more points in view than this, they are drawn smaller. */
const FEW_POINTS = 300;
const STAR = 'm0 -11l3.2 6.6l7.3 1l-5.3 5.1l1.3 7.2l-6.5 -3.4l-6.5 3.4l1.3 -7.2l-5.3 -5.1l7.3 -1z';
/** Within this many pixels of its middle, a star wins over a nearer dot, which it hides. */
const STAR_REACH = 13;
const NONE: readonly never[] = [];

export interface RoomPlotProps<Room extends BrowsedRoom> {
  readonly rooms: readonly Room[];
  readonly picks?: readonly Pick<BrowsedRoom, 'url'>[];
  readonly highlighted?: Pick<BrowsedRoom, 'url'>;
  readonly onHighlight: (room: Room | undefined) => void;
  readonly onOpen: (room: Room) => void;
}

interface PlotProps<Room extends BrowsedRoom> extends RoomPlotProps<Room> {
  readonly across: Across;
  readonly points: readonly PlotPoint<Room>[];
}

function Plot<Room extends BrowsedRoom>(props: PlotProps<Room>): JSX.Element {
  const { rooms, picks = NONE, highlighted, onHighlight, onOpen, across, points } = props;
  const surface = useRef<HTMLDivElement>(null);
  const pointerType = useRef('');
  const size = useSize(surface);
  const keysId = useId();
  const [isInUse, setIsInUse] = useState(false);
  const zoom = useZoom(surface, {
    size,
    world: size,
    leastScale: 1,
    mostScale: MOST_SCALE,
    yieldsToPage: true,
  });
  const { transform } = zoom;
  const reset = (): void => zoom.show(zoomIdentity);

  const wholeScales = useMemo(() => plotScalesFor(points, size), [points, size]);
  const scales = useMemo(
    () => ({ x: transform.rescaleX(wholeScales.x), y: transform.rescaleY(wholeScales.y) }),
    [wholeScales, transform],
  );
  // A view of the old axes would show some other range of the new ones, perhaps an empty one.
  useLayoutEffect(reset, [`${wholeScales.x.domain()} ${wholeScales.y.domain()}`, size]);
  const placed = useMemo(() => placePoints(points, scales), [points, scales]);
  const dots = useMemo(() => dotsPath(thinned(placed)), [placed]);
  const stars = useMemo(() => {
    const urls = new Set(picks.map(({ url }) => url));
    return placed.filter(({ room }) => urls.has(room.url));
  }, [placed, picks]);
  const current = highlighted && points.find(({ room }) => room.url === highlighted.url);
  const lit = current && placed.find(({ room }) => room === current.room);

  const roomAt = (spot: Spot): Room | undefined =>
    (nearestTo(spot, stars, STAR_REACH) ?? nearestTo(spot, placed, FINGER_REACH))?.room;
  const onPointerMove = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') {
      onHighlight(roomAt(spotOfEvent(event)));
    }
  };
  // A finger cannot hover, so its first tap only says which room it is.
  const onClick = (event: MouseEvent): void => {
    const room = roomAt(spotOfEvent(event));
    if (room && (pointerType.current === 'mouse' || room === current?.room)) {
      onOpen(room);
    } else {
      onHighlight(room);
    }
  };
  const step = (axis: 'cost' | 'figure', direction: 1 | -1): void => {
    const next = stepFrom(points, current, axis, direction);
    if (next && !placed.some(({ room }) => room === next.room)) {
      zoom.panBy(scales.x(next.figure) - size.width / 2, scales.y(next.cost) - size.height / 2);
    }
    onHighlight(next?.room);
  };
  const onKeyDown = (event: KeyboardEvent): void =>
    runKey(event, {
      ArrowLeft: () => step('figure', -1),
      ArrowRight: () => step('figure', 1),
      ArrowUp: () => step('cost', 1),
      ArrowDown: () => step('cost', -1),
      '+': () => zoom.zoomIn(lit),
      '=': () => zoom.zoomIn(lit),
      '-': () => zoom.zoomOut(lit),
      '0': reset,
      Enter: () => current && onOpen(current.room),
    });

  const leftOut = rooms.length - points.length;
  return (
    <figure class="diagrams-figure diagrams-plot">
      <div class="diagrams-frame">
        <div
          ref={surface}
          class="diagrams-surface"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked by the keys.
          tabIndex={0}
          aria-label={`${points.length} 套房源的月租与${across.name}散点图`}
          aria-describedby={keysId}
          data-can-pick={lit ? true : undefined}
          data-zoomed={transform.k > 1 || undefined}
          data-crowded={placed.length > FEW_POINTS || undefined}
          onPointerDown={(event) => {
            pointerType.current = event.pointerType;
          }}
          onPointerMove={onPointerMove}
          onPointerLeave={(event) => event.pointerType === 'mouse' && onHighlight(undefined)}
          onClick={onClick}
          onKeyDown={onKeyDown}
          onFocus={() => setIsInUse(true)}
          onBlur={() => setIsInUse(false)}
        >
          <svg class="drawing" aria-hidden="true">
            <PlotAxes scales={scales} size={size} across={across} costName="月租" />
            <path class="diagrams-dots diagrams-rooms" d={dots} />
            {stars.map(({ room, x, y }) => (
              <path key={room.url} class="diagrams-pick" d={`M${x} ${y}${STAR}`} />
            ))}
            {lit && (
              <g class="diagrams-ring">
                <circle cx={lit.x} cy={lit.y} r="14" />
                <circle cx={lit.x} cy={lit.y} r="3" />
              </g>
            )}
          </svg>
        </div>
        <ZoomButtons zoom={zoom} subject="散点图" onReset={reset} />
      </div>
      <div class="diagrams-readout">
        <p aria-live={isInUse ? 'polite' : 'off'}>
          {current ? (
            <RoomPhrase point={current} across={across} />
          ) : (
            <span class="diagrams-hint">每个点是一套房源，点一下看是哪套。</span>
          )}
        </p>
        {current && (
          <Button class="diagrams-open" onClick={() => onOpen(current.room)}>
            查看房源
          </Button>
        )}
      </div>
      <figcaption class="diagrams-caption">
        {across.hint}
        {picks.length > 0 && '★ 是精选。'}
        月租是标价，不含服务费。
        {leftOut > 0 && `另有 ${leftOut} 套按天计租或缺少数据，不在图上。`}
        <p id={keysId} class="diagrams-keys">
          左右键按{across.name}、上下键按月租逐套查看，回车打开，+ 和 - 缩放，0 复位。
        </p>
      </figcaption>
    </figure>
  );
}

interface RoomPhraseProps {
  readonly point: PlotPoint<BrowsedRoom>;
  readonly across: Across;
}

function RoomPhrase({ point: { room, cost, figure }, across }: RoomPhraseProps): JSX.Element {
  const rent = `${cost} 元/月${room.kind === 'apartment' ? '起' : ''}`;
  return (
    <>
      <b class="diagrams-room-name">{room.name}</b>
      {`${rent} · ${across.name} ${figure} ${across.unit}`}
    </>
  );
}

export function RoomPlot<Room extends BrowsedRoom>(props: RoomPlotProps<Room>): JSX.Element {
  const { rooms } = props;
  const across = useMemo(() => acrossFor(rooms), [rooms]);
  const points = useMemo(() => pointsOf(rooms, across), [rooms, across]);
  if (points.length === 0) {
    return (
      <p class="diagrams-empty">
        {rooms.length > 0
          ? `这 ${rooms.length} 套房源按天计租或缺少数据，画不到图上。`
          : '还没有可以画到图上的房源。'}
      </p>
    );
  }
  return <Plot {...props} across={across} points={points} />;
}
