import type { Box, Size } from '@ziroom/view';
import type { JSX } from 'preact';
import type { Zoom } from './use-zoom.ts';

/** The corner of the map that the buttons cover. */
export function zoomButtonsBox({ width, height }: Size): Box {
  return { x: width - 30, y: height - 76, width: 60, height: 152 };
}

interface IconButtonProps {
  readonly label: string;
  readonly icon: string;
  /** It keeps the focus at the end of its travel, which a disabled button would lose. */
  readonly isSpent?: boolean;
  readonly onClick: () => void;
}

function IconButton({ label, icon, isSpent, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={isSpent}
      onClick={onClick}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

interface ZoomButtonsProps {
  readonly zoom: Zoom;
  /** What is zoomed, such as 地铁图. */
  readonly subject: string;
  readonly onReset: () => void;
}

export function ZoomButtons({ zoom, subject, onReset }: ZoomButtonsProps): JSX.Element {
  const { transform, limits } = zoom;
  return (
    <div class="diagrams-zoom">
      <IconButton
        label={`放大${subject}`}
        icon="M4 10h12M10 4v12"
        isSpent={transform.k >= limits.mostScale}
        onClick={() => zoom.zoomIn()}
      />
      <IconButton
        label={`缩小${subject}`}
        icon="M4 10h12"
        isSpent={transform.k <= limits.leastScale}
        onClick={() => zoom.zoomOut()}
      />
      <IconButton
        label={`复位${subject}`}
        icon="M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4"
        onClick={onReset}
      />
    </div>
  );
}
